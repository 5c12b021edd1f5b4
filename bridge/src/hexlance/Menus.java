package hexlance;

import hexlance.Proto.Blow;
import hexlance.Proto.BlowKind;
import hexlance.Proto.BlowOption;
import hexlance.Proto.Design;
import hexlance.Proto.HitTable;
import hexlance.Proto.Load;
import hexlance.Proto.Nothing;
import hexlance.Proto.Request;
import hexlance.Proto.Roll;
import hexlance.Proto.ShotOption;
import hexlance.Proto.Side;
import hexlance.Proto.TargetNumber;
import hexlance.Proto.Weapon;
import hexlance.Proto.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import megamek.common.Board;
import megamek.common.Compute;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.LosEffects;
import megamek.common.Mech;
import megamek.common.Mounted;
import megamek.common.TargetRoll;
import megamek.common.ToHitData;
import megamek.common.actions.WeaponAttackAction;

/** Asks MegaMek what a unit may do: where it may deploy, and which attacks it may make. */
final class Menus {
  private Menus() {}

  /** The part of a request that is about one unit, in the game's present phase. */
  static Request of(Game game, Entity entity, Design design) {
    Request menu = new Request();
    switch (Observer.phase(game.getPhase())) {
      case DEPLOYMENT:
        menu.zones(zone(game.getBoard(), entity));
        break;
      case MOVEMENT:
        if (Entries.mustWalkOn(entity)) {
          menu.zones(zone(game.getBoard(), entity));
        }
        break;
      case FIRING:
        targets(game, entity).forEach(target -> addShots(menu, game, entity, design, target));
        break;
      case PHYSICAL:
        targets(game, entity).forEach(target -> addBlows(menu, game, entity, target));
        break;
      default:
        break;
    }
    return menu;
  }

  static List<Load> loads(Design design, int mount) {
    return design.weapons.stream()
        .filter(weapon -> weapon.mount == mount)
        .findFirst()
        .map(weapon -> weapon.loads)
        .orElse(List.of());
  }

  static boolean isPossible(TargetRoll roll) {
    return roll.getValue() != TargetRoll.IMPOSSIBLE && roll.getValue() != TargetRoll.AUTOMATIC_FAIL;
  }

  static List<Entity> targets(Game game, Entity entity) {
    return game.getEntitiesVector().stream()
        .filter(other -> other.isEnemyOf(entity) && other.isTargetable())
        .filter(other -> Observer.isVisible(other, entity.getOwner()))
        .filter(other -> other.getPosition() != null && entity.getPosition() != null)
        .collect(Collectors.toList());
  }

  private static Zone zone(Board board, Entity entity) {
    Zone zone = new Zone().unit(entity.getId());
    for (int hex = 0; hex < board.getWidth() * board.getHeight(); hex++) {
      if (board.isLegalDeployment(Boards.coords(board, hex), entity)) {
        zone.hexes(hex);
      }
    }
    return zone;
  }

  private static void addShots(
      Request menu, Game game, Entity entity, Design design, Entity target) {
    // A full to-hit number is slow, so rule out what is plainly out of sight or range.
    boolean airborne = target.isAirborne() || entity.isAirborne();
    boolean seen =
        airborne
            || LosEffects.calculateLOS(game, entity, Attacks.aimingPoint(game, entity, target))
                .canSee();
    if (!seen && Compute.findSpotter(game, entity, target) == null) {
      return;
    }
    int range = airborne ? 0 : entity.getPosition().distance(target.getPosition());
    int torso = entity.getSecondaryFacing();
    for (Weapon weapon : design.weapons) {
      ShotOption aim = aim(game, entity, weapon.mount, target);
      for (int index = 0; aim.facings != 0 && index < weapon.loads.size(); index++) {
        Load load = weapon.loads.get(index);
        if (load.damage.special != null
            || range > longRange(load)
            || seen == (load.indirect != null)) {
          continue;
        }
        ToHitData toHit = toHit(game, entity, weapon.mount, load, target);
        if (toHit != null && isPossible(toHit)) {
          menu.shots(
              new ShotOption()
                  .unit(entity.getId())
                  .weapon(weapon.mount)
                  .load(index)
                  .target(target.getId())
                  .roll(roll(toHit))
                  .facings(aim.facings)
                  .flipped(aim.flipped)
                  .side(side(toHit))
                  .cover(toHit.getHitTable() == ToHitData.HIT_PARTIAL_COVER));
        }
      }
      entity.setArmsFlipped(false);
      entity.setSecondaryFacing(torso, false);
    }
  }

  /** Finds the facings from which a weapon bears, and leaves the unit turned to one of them. */
  private static ShotOption aim(Game game, Entity entity, int mount, Entity target) {
    ShotOption aim = new ShotOption();
    int torso = entity.getSecondaryFacing();
    for (int facing = 0; facing < 6; facing++) {
      if (facing == torso || Attacks.canTwist(entity, facing)) {
        entity.setSecondaryFacing(facing, false);
        aim.facings |= Compute.isInArc(game, entity.getId(), mount, target) ? 1 << facing : 0;
      }
    }
    if (aim.facings == 0 && entity.canFlipArms()) {
      entity.setSecondaryFacing(entity.getFacing(), false);
      entity.setArmsFlipped(true);
      aim.flipped = Compute.isInArc(game, entity.getId(), mount, target);
      aim.facings = aim.flipped ? 1 << entity.getFacing() : 0;
    } else if (aim.facings != 0) {
      entity.setSecondaryFacing(Integer.numberOfTrailingZeros(aim.facings), false);
    }
    return aim;
  }

  private static int longRange(Load load) {
    return load.reach.table != null
        ? load.reach.table.modifiers.size() - 1
        : load.reach.brackets.ranges.get(2);
  }

  private static ToHitData toHit(Game game, Entity entity, int mount, Load load, Entity target) {
    Mounted weapon = entity.getEquipment(mount);
    Mounted bin = Loads.feed(entity, weapon, load);
    if (!weapon.canFire() || load.ammo != null && bin == null) {
      return null;
    }
    WeaponAttackAction attack = Attacks.action(game, entity, target, mount);
    return Loads.with(weapon, bin, load.mode, () -> attack.toHit(game));
  }

  private static void addBlows(Request menu, Game game, Entity entity, Entity target) {
    if (!(entity instanceof Mech) || entity.getPosition().distance(target.getPosition()) > 1) {
      return;
    }
    List<Blow> blows = new ArrayList<>();
    for (BlowKind kind : BlowKind.values()) {
      if (kind != BlowKind.CLUB) {
        blows.add(new Blow().kind(kind));
      }
    }
    for (Mounted club : entity.getClubs()) {
      blows.add(new Blow().kind(BlowKind.CLUB).mount(entity.getEquipmentNum(club)));
    }
    for (Blow blow : blows) {
      Blows.Attempt attempt = Blows.attempt(game, entity, target, blow.target(target.getId()));
      if (isPossible(attempt.toHit)) {
        menu.blows(
            new BlowOption()
                .unit(entity.getId())
                .blow(blow)
                .roll(roll(attempt.toHit))
                .damage(attempt.damage)
                .side(side(attempt.toHit))
                .table(table(attempt.toHit)));
      }
    }
  }

  private static Roll roll(TargetRoll roll) {
    return roll.getValue() == TargetRoll.AUTOMATIC_SUCCESS
        ? new Roll().automatic(new Nothing())
        : new Roll().number(new TargetNumber().needs(roll.getValue()));
  }

  private static Side side(ToHitData toHit) {
    switch (toHit.getSideTable()) {
      case ToHitData.SIDE_LEFT:
        return Side.LEFT;
      case ToHitData.SIDE_RIGHT:
        return Side.RIGHT;
      case ToHitData.SIDE_REAR:
        return Side.REAR;
      default:
        return Side.FRONT;
    }
  }

  private static HitTable table(ToHitData toHit) {
    if (toHit.getHitTable() == ToHitData.HIT_PUNCH) {
      return HitTable.PUNCH;
    }
    return toHit.getHitTable() == ToHitData.HIT_KICK ? HitTable.KICK : HitTable.FULL;
  }
}
