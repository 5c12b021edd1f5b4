package hexlance;

import hexlance.Proto.Arc;
import hexlance.Proto.Bin;
import hexlance.Proto.Design;
import hexlance.Proto.Evasion;
import hexlance.Proto.HeatPlan;
import hexlance.Proto.Location;
import hexlance.Proto.Motion;
import hexlance.Proto.UnitType;
import hexlance.Proto.Weapon;
import java.util.Map;
import java.util.Objects;
import megamek.common.AmmoType;
import megamek.common.BattleArmor;
import megamek.common.BipedMech;
import megamek.common.Compute;
import megamek.common.EjectedCrew;
import megamek.common.Entity;
import megamek.common.GunEmplacement;
import megamek.common.Infantry;
import megamek.common.Mech;
import megamek.common.MiscType;
import megamek.common.Mounted;
import megamek.common.Protomech;
import megamek.common.RangeType;
import megamek.common.Tank;

/** Reads what never changes about a unit. */
final class Designs {
  private static final int CAMOUFLAGED_HEXES = 3;
  private static final Entity ONLOOKER = new BipedMech();
  private static final Map<Integer, Arc> ARCS =
      Map.ofEntries(
          Map.entry(Compute.ARC_360, Arc.ALL_ROUND),
          Map.entry(Compute.ARC_FORWARD, Arc.FORWARD),
          Map.entry(Compute.ARC_LEFTARM, Arc.LEFT_ARM),
          Map.entry(Compute.ARC_RIGHTARM, Arc.RIGHT_ARM),
          Map.entry(Compute.ARC_REAR, Arc.REAR),
          Map.entry(Compute.ARC_LEFTSIDE, Arc.LEFT_SIDE),
          Map.entry(Compute.ARC_RIGHTSIDE, Arc.RIGHT_SIDE),
          Map.entry(Compute.ARC_SPONSON_TURRET_LEFT, Arc.LEFT_HALF),
          Map.entry(Compute.ARC_SPONSON_TURRET_RIGHT, Arc.RIGHT_HALF),
          Map.entry(Compute.ARC_PINTLE_TURRET_LEFT, Arc.LEFT_HALF),
          Map.entry(Compute.ARC_PINTLE_TURRET_RIGHT, Arc.RIGHT_HALF));

  /** By the names of MegaMek's movement modes. */
  private static final Map<String, Motion> MOTIONS =
      Map.ofEntries(
          Map.entry("BIPED", Motion.BIPED),
          Map.entry("QUAD", Motion.QUAD),
          Map.entry("TRIPOD", Motion.TRIPOD),
          Map.entry("TRACKED", Motion.TRACKED),
          Map.entry("WHEELED", Motion.WHEELED),
          Map.entry("HOVER", Motion.HOVER),
          Map.entry("INF_LEG", Motion.FOOT),
          Map.entry("INF_UMU", Motion.FOOT),
          Map.entry("INF_MOTORIZED", Motion.MOTORIZED),
          Map.entry("INF_JUMP", Motion.JUMP),
          Map.entry("VTOL", Motion.VTOL),
          Map.entry("WIGE", Motion.WIGE),
          Map.entry("AERODYNE", Motion.AERODYNE),
          Map.entry("SPHEROID", Motion.SPHEROID),
          Map.entry("NAVAL", Motion.NAVAL),
          Map.entry("HYDROFOIL", Motion.NAVAL),
          Map.entry("SUBMARINE", Motion.NAVAL));

  private Designs() {}

  static Design of(Entity entity, Parts parts) {
    Design design =
        new Design()
            .name(entity.getShortNameRaw())
            .type(type(entity))
            .motion(MOTIONS.getOrDefault(entity.getMovementMode().name(), Motion.OTHER))
            .tons(entity.getWeight())
            .height(entity instanceof Mech && !entity.isSuperHeavy() ? 1 : entity.height())
            .battleValue(Math.max(0, entity.calculateBattleValue(true, true)))
            .walk(Math.max(0, entity.getOriginalWalkMP()))
            .jump(Math.max(0, entity.getOriginalJumpMP()))
            .tracksHeat(entity.tracksHeat())
            .heat(entity.tracksHeat() ? heatPlan(entity) : null)
            .fuelTank(
                entity instanceof Tank && entity.hasEngine() && !entity.getEngine().isFusion())
            .damageDivisor(
                entity.isConventionalInfantry()
                    ? Double.valueOf(Release.platoon(entity).calcDamageDivisor())
                    : null)
            .evasion(entity instanceof Infantry ? evasion((Infantry) entity) : null)
            .flipsArms(entity.canFlipArms())
            .autoEjects(entity instanceof Mech && ((Mech) entity).isAutoEject());
    for (int location = 0; location < entity.locations(); location++) {
      design.locations(location(entity, location));
    }
    design.parts.addAll(parts.list());
    // MegaMek gives a flipped arm's arc as the rear one.
    boolean flipped = entity.getArmsFlipped();
    entity.setArmsFlipped(false);
    entity.getWeaponList().forEach(weapon -> design.weapons(weapon(entity, weapon)));
    entity.setArmsFlipped(flipped);
    entity.getAmmo().forEach(bin -> design.bins(bin(entity, bin)));
    design.specials.addAll(Construction.specials(entity));
    return design;
  }

  /** Null for troops that are no harder to hit than others. */
  private static Evasion evasion(Infantry troops) {
    int size = troops.isConventionalInfantry() && Release.platoon(troops).isSquad() ? 1 : 0;
    Evasion evasion = new Evasion().size(size);
    int moved = troops.delta_distance;
    troops.delta_distance = CAMOUFLAGED_HEXES;
    for (int range = RangeType.RANGE_SHORT; range <= RangeType.RANGE_LONG; range++) {
      evasion.byBracket(troops.getStealthModifier(range, ONLOOKER).getValue());
    }
    for (int hexes = 0; hexes < CAMOUFLAGED_HEXES; hexes++) {
      troops.delta_distance = hexes;
      int both = troops.getStealthModifier(RangeType.RANGE_SHORT, ONLOOKER).getValue();
      evasion.byHexesMoved(both - evasion.byBracket.get(0));
    }
    troops.delta_distance = moved;
    return size + evasion.byBracket.get(2) + evasion.byHexesMoved.get(0) > 0 ? evasion : null;
  }

  static Integer location(Mounted mount) {
    return present(mount.getLocation());
  }

  /** MegaMek marks "none", "destroyed" and "does not apply" with negative numbers. */
  private static Integer present(int value) {
    return value < 0 ? null : Integer.valueOf(value);
  }

  private static UnitType type(Entity entity) {
    if (entity instanceof Mech) {
      return UnitType.MEK;
    } else if (entity instanceof EjectedCrew) {
      return UnitType.CREW;
    } else if (entity instanceof BattleArmor) {
      return UnitType.BATTLE_ARMOR;
    } else if (entity instanceof Infantry) {
      return UnitType.INFANTRY;
    } else if (entity instanceof GunEmplacement) {
      return UnitType.EMPLACEMENT;
    } else if (entity instanceof Tank) {
      return UnitType.VEHICLE;
    } else if (entity instanceof Protomech) {
      return UnitType.PROTOMEK;
    }
    return entity.isAero() ? UnitType.AEROSPACE : UnitType.OTHER;
  }

  private static HeatPlan heatPlan(Entity entity) {
    HeatPlan plan =
        new HeatPlan()
            .sinks(entity.getHeatCapacity())
            .perSink(entity.hasWorkingMisc(MiscType.F_DOUBLE_HEAT_SINK) ? 2 : 1)
            .standing(entity.getStandingHeat())
            .walking(entity.getWalkHeat())
            .running(entity.getRunHeat());
    for (int hexes = 0;
        hexes <= Math.max(entity.getOriginalJumpMP(), entity.getJumpMP());
        hexes++) {
      plan.jumping(Math.max(0, entity.getJumpHeat(hexes)));
    }
    return plan;
  }

  private static Location location(Entity entity, int location) {
    // Asked of a platoon's field guns, MegaMek gives the number of its men.
    boolean unmanned = entity.isConventionalInfantry() && location > 0;
    int structure = unmanned ? 0 : Math.max(0, entity.getOInternal(location));
    return new Location()
        .code(entity.getLocationAbbr(location))
        .armor(Math.max(0, entity.getOArmor(location)))
        .rearArmor(entity.hasRearArmor(location) ? present(entity.getOArmor(location, true)) : null)
        .structure(Objects.requireNonNullElse(Conditions.foundation(entity), structure))
        .transfer(present(entity.getTransferLocation(location)))
        .carries(present(entity.getDependentLocation(location)))
        .cased(entity.locationHasCase(location));
  }

  private static Weapon weapon(Entity entity, Mounted mount) {
    int number = entity.getEquipmentNum(mount);
    boolean explodes = mount.getType().isExplosive(mount) && mount.getExplosionDamage() > 0;
    Weapon weapon =
        new Weapon()
            .mount(number)
            .name(mount.getType().getName())
            .location(location(mount))
            .arc(ARCS.getOrDefault(entity.getWeaponArc(number), Arc.OTHER))
            .perTrooper(
                entity instanceof BattleArmor
                    && mount.getLocation() == BattleArmor.LOC_SQUAD
                    && !mount.isSquadSupportWeapon())
            .turns(entity.isSecondaryArcWeapon(number))
            .battleValue((int) Math.max(0, mount.getType().getBV(entity)))
            .explosion(explodes ? Integer.valueOf(mount.getExplosionDamage()) : null);
    weapon.loads.addAll(Loads.of(entity, mount));
    return weapon;
  }

  private static Bin bin(Entity entity, Mounted mount) {
    AmmoType type = (AmmoType) mount.getType();
    int perShot = type.getDamagePerShot() * type.getRackSize();
    return new Bin()
        .mount(entity.getEquipmentNum(mount))
        .ammo(Loads.ammoName(entity, mount))
        .location(location(mount))
        .shots(Math.max(0, mount.getBaseShotsLeft()))
        .explosion(type.isExplosive(mount) && perShot > 0 ? Integer.valueOf(perShot) : null);
  }
}
