package hexlance;

import hexlance.Proto.Blow;
import hexlance.Proto.BlowKind;
import hexlance.Proto.Design;
import hexlance.Proto.Fire;
import hexlance.Proto.Load;
import hexlance.Proto.Reason;
import hexlance.Proto.Shot;
import hexlance.Proto.Strike;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Vector;
import megamek.common.BuildingTarget;
import megamek.common.Compute;
import megamek.common.Coords;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.Infantry;
import megamek.common.LosEffects;
import megamek.common.Mounted;
import megamek.common.Targetable;
import megamek.common.ToHitData;
import megamek.common.actions.EntityAction;
import megamek.common.actions.FlipArmsAction;
import megamek.common.actions.PunchAttackAction;
import megamek.common.actions.SpotAction;
import megamek.common.actions.TorsoTwistAction;
import megamek.common.actions.WeaponAttackAction;

/** Checks attack orders with MegaMek's rules, and turns them into its actions. */
final class Attacks {
  private Attacks() {}

  /** Leaves the unit twisted and its weapons loaded as ordered, unless the order is refused. */
  static Vector<EntityAction> fire(Game game, Entity entity, Design design, Fire fire)
      throws Refused {
    Vector<EntityAction> actions = new Vector<>();
    int torso = entity.getSecondaryFacing();
    boolean twists = fire.torsoFacing != torso;
    if (twists && !canTwist(entity, fire.torsoFacing)) {
      throw new Refused(Reason.ATTACK, null, "The unit cannot twist that far");
    }
    if (fire.flipArms && (twists || !entity.canFlipArms())) {
      throw new Refused(Reason.ATTACK, null, "The unit cannot flip its arms");
    }
    if (twists) {
      actions.add(new TorsoTwistAction(entity.getId(), fire.torsoFacing));
    }
    if (fire.flipArms) {
      actions.add(new FlipArmsAction(entity.getId(), true));
    }
    entity.setSecondaryFacing(fire.torsoFacing, false);
    entity.setArmsFlipped(fire.flipArms);
    Set<Integer> fired = new HashSet<>();
    try {
      for (int index = 0; index < fire.shots.size(); index++) {
        Shot shot = fire.shots.get(index);
        if (!fired.add(shot.weapon)) {
          throw new Refused(Reason.ATTACK, index, "A weapon fires once");
        }
        actions.add(shot(game, entity, design, shot, fire.building, index));
        // Some shots are legal only in view of the earlier ones.
        game.addAction(actions.lastElement());
      }
      if (fire.spots != null) {
        actions.add(spot(game, entity, fire.spots));
      }
    } catch (Refused refused) {
      entity.setSecondaryFacing(torso, false);
      entity.setArmsFlipped(false);
      throw refused;
    } finally {
      actions.forEach(game::removeAction);
    }
    return actions;
  }

  static boolean canTwist(Entity entity, int facing) {
    return facing >= 0
        && facing < 6
        && !(entity instanceof Infantry)
        && entity.canChangeSecondaryFacing()
        && entity.isValidSecondaryFacing(facing);
  }

  /** Troops in a building can be hit from outside it only by firing at its walls. */
  static Targetable aimingPoint(Game game, Entity entity, Entity target) {
    boolean sheltered =
        target instanceof Infantry
            && Compute.isInBuilding(game, target)
            && !Compute.isInSameBuilding(game, entity, target);
    return sheltered ? new BuildingTarget(target.getPosition(), game.getBoard(), false) : target;
  }

  static WeaponAttackAction action(Game game, Entity entity, Entity target, int mount) {
    return actionAt(entity, aimingPoint(game, entity, target), mount);
  }

  private static WeaponAttackAction actionAt(Entity entity, Targetable point, int mount) {
    return new WeaponAttackAction(entity.getId(), point.getTargetType(), point.getId(), mount);
  }

  static Vector<EntityAction> strike(Game game, Entity entity, Strike strike) throws Refused {
    Vector<EntityAction> actions = new Vector<>();
    for (int index = 0; index < strike.blows.size(); index++) {
      Blow blow = strike.blows.get(index);
      Entity target = target(game, blow.target, index);
      Blows.Attempt attempt = Blows.attempt(game, entity, target, blow);
      if (!Menus.isPossible(attempt.toHit)) {
        throw new Refused(Reason.ATTACK, index, attempt.toHit.getDesc());
      }
      if (index == 0) {
        actions.add(attempt.action);
      } else if (index == 1 && bothFists(strike.blows.get(0), blow)) {
        actions.set(0, Blows.punch(entity, target, PunchAttackAction.BOTH));
      } else {
        throw new Refused(Reason.ATTACK, index, "Only two punches at one target go together");
      }
    }
    return actions;
  }

  private static boolean bothFists(Blow first, Blow second) {
    return first.target == second.target
        && List.of(first.kind, second.kind)
            .containsAll(List.of(BlowKind.LEFT_PUNCH, BlowKind.RIGHT_PUNCH));
  }

  private static WeaponAttackAction shot(
      Game game, Entity entity, Design design, Shot shot, Integer building, int index)
      throws Refused {
    List<Load> loads = Menus.loads(design, shot.weapon);
    if (shot.load < 0 || shot.load >= loads.size()) {
      throw new Refused(Reason.ATTACK, index, "The unit has no such weapon or load");
    }
    Load load = loads.get(shot.load);
    Mounted weapon = entity.getEquipment(shot.weapon);
    Mounted bin = Loads.feed(entity, weapon, load);
    if (!weapon.canFire() || load.ammo != null && bin == null) {
      throw new Refused(Reason.ATTACK, index, "The weapon is out of action or out of ammunition");
    }
    WeaponAttackAction attack =
        building == null
            ? action(game, entity, target(game, shot.target, index), shot.weapon)
            : actionAt(entity, building(game, building, index), shot.weapon);
    Loads.set(weapon, bin, load.mode);
    if (bin != null) {
      attack.setAmmoId(entity.getEquipmentNum(bin));
      attack.setAmmoCarrier(entity.getId());
    }
    ToHitData toHit = attack.toHit(game);
    if (!Menus.isPossible(toHit)) {
      throw new Refused(Reason.ATTACK, index, toHit.getDesc());
    }
    return attack;
  }

  private static SpotAction spot(Game game, Entity entity, int id) throws Refused {
    Entity target = target(game, id, null);
    if (!entity.canSpot() || !LosEffects.calculateLOS(game, entity, target, true).canSee()) {
      throw new Refused(Reason.ATTACK, null, "The unit cannot spot that target");
    }
    return new SpotAction(entity.getId(), id);
  }

  private static Targetable building(Game game, int hex, int index) throws Refused {
    Coords coords = Boards.coords(game.getBoard(), hex);
    if (game.getBoard().getBuildingAt(coords) == null) {
      throw new Refused(Reason.ATTACK, index, "There is no building in that hex");
    }
    return new BuildingTarget(coords, game.getBoard(), false);
  }

  private static Entity target(Game game, int id, Integer index) throws Refused {
    Entity target = game.getEntity(id);
    if (target == null || target.getPosition() == null) {
      throw new Refused(Reason.ATTACK, index, "There is no such target");
    }
    return target;
  }
}
