package hexlance;

import hexlance.Proto.Row;
import hexlance.Proto.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import megamek.common.Compute;
import megamek.common.CriticalSlot;
import megamek.common.Entity;
import megamek.common.HitData;
import megamek.common.Mech;
import megamek.common.Mounted;
import megamek.common.Tank;
import megamek.common.TargetRoll;
import megamek.common.Terrain;
import megamek.common.ToHitData;
import megamek.common.WeaponType;

/** Tables of how MegaMek resolves a rule, found by throwing every roll for the staged units. */
final class Tables {
  private static final Map<String, Integer> SIDES =
      new TreeMap<>(
          Map.of(
              "front", ToHitData.SIDE_FRONT,
              "left", ToHitData.SIDE_LEFT,
              "right", ToHitData.SIDE_RIGHT,
              "rear", ToHitData.SIDE_REAR));
  private static final Map<String, Integer> HIT_TABLES =
      new TreeMap<>(
          Map.of(
              "full",
              ToHitData.HIT_NORMAL,
              "punch",
              ToHitData.HIT_PUNCH,
              "kick",
              ToHitData.HIT_KICK));
  private static final int LARGEST_RACK = 40;

  private final Theatre theatre;
  private final List<Entity> units;
  private final Table table = new Table();

  private interface Trial {
    void run(Theatre fresh, Entity unit) throws Exception;
  }

  Tables(Theatre theatre) {
    this.theatre = theatre;
    this.units = theatre.game.getEntitiesVector();
  }

  Table named(String name) throws Exception {
    switch (name) {
      case "hit-locations":
        hitLocations();
        break;
      case "cluster-hits":
        clusterHits();
        break;
      case "criticals":
        criticals();
        break;
      case "motive-damage":
        motiveDamage();
        break;
      case "heat":
        heat();
        break;
      case "sentinels":
        sentinels();
        break;
      default:
        throw new IllegalArgumentException("No such table: " + name);
    }
    return table;
  }

  private void row(Object... cells) {
    Row row = new Row();
    Arrays.stream(cells).forEach(cell -> row.cells(String.valueOf(cell)));
    table.rows(row);
  }

  /** Damage accumulates, so each cell gets the scenario afresh. */
  private void afresh(Entity unit, Trial trial) throws Exception {
    Theatre fresh = theatre.fresh();
    try {
      trial.run(fresh, fresh.game.getEntity(unit.getId()));
    } finally {
      fresh.close();
    }
  }

  private void hitLocations() {
    row("design", "table", "side", "roll", "location", "rear", "critical", "motive");
    for (Entity unit : units) {
      HIT_TABLES.forEach(
          (kind, hitTable) ->
              SIDES.forEach((side, code) -> hitRows(unit, kind, hitTable, side, code)));
    }
  }

  private void hitRows(Entity unit, String kind, int hitTable, String side, int code) {
    boolean oneDie = unit instanceof Mech && hitTable != ToHitData.HIT_NORMAL;
    for (int roll = oneDie ? 1 : 2; roll <= (oneDie ? 6 : 12); roll++) {
      if (oneDie) {
        theatre.dice.pinDie(roll);
      } else {
        theatre.dice.pinRolls(roll);
      }
      HitData hit = unit.rollHitLocation(hitTable, code);
      row(
          unit.getShortNameRaw(),
          kind,
          side,
          roll,
          unit.getLocationAbbr(hit.getLocation()),
          hit.isRear() && unit.hasRearArmor(hit.getLocation()),
          (hit.getEffect() & HitData.EFFECT_CRITICAL) != 0,
          (hit.getEffect() & HitData.EFFECT_VEHICLE_MOVE_DAMAGED) != 0);
    }
  }

  private void clusterHits() {
    row("rack", "roll", "hits");
    for (int rack = 2; rack <= LARGEST_RACK; rack += rack < 30 ? 1 : 10) {
      for (int roll = 2; roll <= 12; roll++) {
        theatre.dice.pinRolls(roll);
        row(rack, roll, Compute.missilesHit(rack));
      }
    }
  }

  private void criticals() throws Exception {
    row("design", "location", "roll", "effect");
    for (Entity staged : units) {
      for (int number = staged instanceof Tank ? 1 : 0; number < staged.locations(); number++) {
        for (int total = 2; total <= 12; total++) {
          int location = number;
          int roll = total;
          afresh(
              staged,
              (fresh, unit) -> {
                fresh.dice.pinRolls(roll);
                Object effect = criticalEffect(fresh, unit, location, roll);
                row(unit.getShortNameRaw(), unit.getLocationAbbr(location), roll, effect);
              });
        }
      }
    }
  }

  private static Object criticalEffect(Theatre fresh, Entity unit, int location, int roll)
      throws IllegalAccessException {
    if (unit instanceof Tank) {
      int effect = ((Tank) unit).getCriticalEffect(roll, location, false);
      for (java.lang.reflect.Field field : Tank.class.getFields()) {
        if (field.getName().startsWith("CRIT_") && field.getInt(null) == effect) {
          return field.getName().substring("CRIT_".length()).toLowerCase(java.util.Locale.ROOT);
        }
      }
    }
    fresh.manager.criticalEntity(unit, location, false, 0, 1);
    if (unit.isLocationBlownOff(location)) {
      return "blown_off";
    }
    int hits = 0;
    for (int number = 0; number < unit.getNumberOfCriticals(location); number++) {
      CriticalSlot slot = unit.getCritical(location, number);
      hits += slot != null && slot.isHit() ? 1 : 0;
    }
    return hits;
  }

  private void motiveDamage() throws Exception {
    row("design", "side", "roll", "walk_before", "walk_after", "driving", "immobile");
    for (Entity staged : units) {
      for (Map.Entry<String, Integer> side : SIDES.entrySet()) {
        for (int total = 2; total <= 12; total++) {
          int roll = total;
          afresh(
              staged,
              (fresh, unit) -> {
                Tank tank = (Tank) unit;
                int before = tank.getWalkMP();
                fresh.dice.pinRolls(3, roll);
                HitData hit = tank.rollHitLocation(ToHitData.HIT_NORMAL, side.getValue());
                fresh.manager.vehicleMotiveDamage(tank, hit.getMotiveMod());
                tank.applyDamage();
                row(
                    tank.getShortNameRaw(),
                    side.getKey(),
                    roll,
                    before,
                    tank.getWalkMP(),
                    tank.getMotivePenalty(),
                    tank.isImmobile());
              });
        }
      }
    }
  }

  private void heat() throws Exception {
    row("heat", "to_hit", "walk_lost", "avoids_shutdown_on", "avoids_explosion_on");
    Entity unit = units.get(0);
    int cool = unit.getWalkMP();
    for (int heat = 0; heat <= 30; heat++) {
      unit.heat = heat;
      int shutdown = lowestSafeRoll(heat, true, mek -> !mek.isShutDown());
      int explosion =
          lowestSafeRoll(
              heat,
              false,
              mek -> mek.getAmmo().stream().noneMatch(Mounted::isHit) && !mek.isDoomed());
      row(heat, unit.getHeatFiringModifier(), cool - unit.getWalkMP(), shutdown, explosion);
    }
    unit.heat = 0;
  }

  /** 13 if no roll is safe. The shutdown roll comes first, and none is made at 30. */
  private int lowestSafeRoll(int heat, boolean shutdown, Predicate<Entity> safe) throws Exception {
    int[] lowest = {13};
    for (int total = 2; total < lowest[0]; total++) {
      int roll = total;
      afresh(
          units.get(0),
          (fresh, unit) -> {
            // Prone, so that a shutdown calls for no piloting roll in between.
            unit.setProne(true);
            unit.heat = heat + unit.getHeatCapacity();
            if (shutdown || heat >= 30) {
              fresh.dice.pinRolls(roll, 12);
            } else {
              fresh.dice.pinRolls(12, roll);
            }
            fresh.call("resolveHeat");
            lowest[0] = safe.test(unit) ? roll : lowest[0];
          });
    }
    return lowest[0];
  }

  private void sentinels() throws ReflectiveOperationException {
    row("constant", "value");
    constants(WeaponType.class, "DAMAGE_BY_CLUSTERTABLE", "DAMAGE_VARIABLE", "DAMAGE_SPECIAL");
    constants(WeaponType.class, "DAMAGE_ARTILLERY", "WEAPON_NA");
    constants(Terrain.class, "LEVEL_NONE");
    constants(Entity.class, "DOES_NOT_TRACK_HEAT", "UNLIMITED_JUMP_DOWN", "NONE", "LOC_NONE");
    constants(Entity.class, "LOC_DESTROYED");
    constants(megamek.common.IArmorState.class, "ARMOR_NA", "ARMOR_DOOMED", "ARMOR_DESTROYED");
    constants(TargetRoll.class, "IMPOSSIBLE", "AUTOMATIC_FAIL", "AUTOMATIC_SUCCESS", "CHECK_FALSE");
  }

  private void constants(Class<?> owner, String... names) throws ReflectiveOperationException {
    for (String name : names) {
      row(owner.getSimpleName() + "." + name, owner.getField(name).get(null));
    }
  }
}
