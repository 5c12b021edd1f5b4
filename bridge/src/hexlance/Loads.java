package hexlance;

import hexlance.Proto.Brackets;
import hexlance.Proto.ClusterDamage;
import hexlance.Proto.Damage;
import hexlance.Proto.FixedDamage;
import hexlance.Proto.Load;
import hexlance.Proto.Nothing;
import hexlance.Proto.RangeTable;
import hexlance.Proto.Reach;
import hexlance.Proto.TrooperDamage;
import hexlance.Proto.VariableDamage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import megamek.common.AmmoType;
import megamek.common.BattleArmor;
import megamek.common.Compute;
import megamek.common.Entity;
import megamek.common.EquipmentType;
import megamek.common.Infantry;
import megamek.common.MiscType;
import megamek.common.Mounted;
import megamek.common.RangeType;
import megamek.common.TargetRoll;
import megamek.common.WeaponType;
import megamek.common.weapons.InfantryAttack;
import megamek.common.weapons.infantry.InfantryWeapon;
import megamek.common.weapons.lasers.ISBombastLaser;
import megamek.common.weapons.lasers.VariableSpeedPulseLaserWeapon;

/** The ways to fire a weapon: each munition aboard, in each rate of fire. */
final class Loads {
  private static final int MISSILE_GROUP = 5;
  private static final int LEG_ATTACK_DAMAGE = 4;
  private static final int BOMBAST_AT_FULL_POWER = 3;

  private Loads() {}

  static List<Load> of(Entity entity, Mounted weapon) {
    WeaponType type = (WeaponType) weapon.getType();
    List<Load> loads = new ArrayList<>();
    if (type.hasFlag(WeaponType.F_MG) && entity.hasLinkedMGA(Release.weapon(weapon))) {
      return loads;
    }
    for (Mounted bin : munitions(entity, weapon)) {
      for (String mode : Munitions.modes(entity.getGame(), type)) {
        loads.add(with(weapon, bin, mode, () -> describe(entity, weapon, bin, mode)));
      }
    }
    return loads;
  }

  /** Bins share a name when any of them can feed the same weapons. */
  static String ammoName(Entity entity, Mounted bin) {
    String name = bin.getType().getInternalName();
    return bin.getLocation() == Entity.LOC_NONE ? name + " #" + entity.getEquipmentNum(bin) : name;
  }

  /** The bin to draw on: the one in use if it will do, or null if all are spent. */
  static Mounted feed(Entity entity, Mounted weapon, Load load) {
    if (load.ammo == null) {
      return null;
    }
    List<Mounted> bins = new ArrayList<>(entity.getAmmo());
    if (weapon.getLinked() != null) {
      bins.add(0, weapon.getLinked());
    }
    return bins.stream()
        .filter(bin -> bin.isAmmoUsable() && ammoName(entity, bin).equals(load.ammo))
        .findFirst()
        .orElse(null);
  }

  /** Asks MegaMek about a weapon as if it were loaded so, and leaves it as it was. */
  static <T> T with(Mounted weapon, Mounted bin, String mode, Supplier<T> question) {
    Mounted linked = weapon.getLinked();
    String current = mode == null ? null : weapon.curMode().getName();
    set(weapon, bin, mode);
    try {
      return question.get();
    } finally {
      set(weapon, bin == null ? null : linked, current);
    }
  }

  static void set(Mounted weapon, Mounted bin, String mode) {
    if (bin != null) {
      weapon.setLinked(bin);
    }
    if (mode != null) {
      weapon.setMode(mode);
    }
  }

  /** One bin of each munition, or a lone null for a weapon that needs none. */
  private static List<Mounted> munitions(Entity entity, Mounted weapon) {
    WeaponType type = (WeaponType) weapon.getType();
    Map<String, Mounted> bins = new LinkedHashMap<>();
    if (!Munitions.needsAmmo(type)) {
      bins.put("", null);
    } else if (type.hasFlag(WeaponType.F_ONESHOT) && weapon.getLinked() != null) {
      bins.put("", weapon.getLinked());
    } else {
      for (Mounted bin : entity.getAmmo()) {
        if (bin.getLocation() != Entity.LOC_NONE
            && Munitions.feeds((AmmoType) bin.getType(), type)) {
          bins.putIfAbsent(ammoName(entity, bin), bin);
        }
      }
    }
    return new ArrayList<>(bins.values());
  }

  private static Load describe(Entity entity, Mounted weapon, Mounted bin, String mode) {
    WeaponType type = (WeaponType) weapon.getType();
    AmmoType ammo = bin == null ? null : (AmmoType) bin.getType();
    int shots = mode == null ? 1 : Release.weapon(weapon).getCurrentShots();
    Reach reach = reach(entity, weapon, ammo);
    return new Load()
        .ammo(bin == null ? null : ammoName(entity, bin))
        .mode(mode)
        .indirect(Munitions.isIndirect(mode) ? Boolean.TRUE : null)
        .shots(shots)
        .heat(Math.max(0, type.getHeat()) * shots)
        .reach(reach)
        .damage(reach.none == null ? damage(entity, weapon, ammo, shots) : special())
        .directFire(type.hasFlag(WeaponType.F_DIRECT_FIRE) && !Munitions.scatters(type, ammo))
        .missile(type.hasFlag(WeaponType.F_MISSILE))
        .energy(type.hasFlag(WeaponType.F_ENERGY))
        .againstPlatoon(PlatoonDamages.of(type, ammo, shots))
        .jamsOn(shots == 1 ? null : Integer.valueOf(1 + shots / 2));
  }

  private static Reach reach(Entity entity, Mounted weapon, AmmoType ammo) {
    WeaponType type = (WeaponType) weapon.getType();
    if (isLegAttack(type) || isSwarm(type)) {
      return new Reach().table(new RangeTable().modifiers(0));
    }
    if (type instanceof InfantryWeapon) {
      InfantryWeapon second =
          entity.isConventionalInfantry() ? Release.platoon(entity).getSecondaryWeapon() : null;
      RangeTable table = new RangeTable();
      while (true) {
        int range = table.modifiers.size();
        int modifier =
            Compute.getInfantryRangeMods(range, (InfantryWeapon) type, second, false).getValue();
        if (modifier == TargetRoll.AUTOMATIC_FAIL) {
          return new Reach().table(table);
        }
        table.modifiers(modifier);
      }
    }
    int[] ranges = type.getRanges(weapon);
    // MegaMek finds every target out of range of a weapon with no long range.
    if (ranges[RangeType.RANGE_SHORT] <= 0 || ranges[RangeType.RANGE_LONG] <= 0) {
      return new Reach().none(new Nothing());
    }
    int minimum = ranges[RangeType.RANGE_MINIMUM];
    Brackets brackets = new Brackets().minimum(minimum > 0 ? Integer.valueOf(minimum) : null);
    int[] underwater = type.getWRanges();
    for (int bracket = RangeType.RANGE_SHORT; bracket <= RangeType.RANGE_LONG; bracket++) {
      int modifier = Release.toHitModifier(type) + (ammo == null ? 0 : Release.toHitModifier(ammo));
      if (type instanceof VariableSpeedPulseLaserWeapon) {
        modifier += bracket;
      }
      if (type instanceof ISBombastLaser) {
        modifier += BOMBAST_AT_FULL_POWER;
      }
      if (aidedBy(weapon, "ArtemisV") && Munitions.isGuided(ammo) || aidedBy(weapon, "Apollo")) {
        modifier--;
      }
      brackets.ranges(Math.max(ranges[bracket], ranges[RangeType.RANGE_SHORT]));
      brackets.modifiers(modifier);
      if (underwater[RangeType.RANGE_SHORT] > 0) {
        brackets.underwater(underwater[bracket]);
      }
    }
    return new Reach().brackets(brackets);
  }

  private static Damage damage(Entity entity, Mounted weapon, AmmoType ammo, int shots) {
    WeaponType type = (WeaponType) weapon.getType();
    if (type instanceof InfantryWeapon) {
      double each =
          entity.isConventionalInfantry()
              ? Release.platoon(entity).getDamagePerTrooper()
              : ((InfantryWeapon) type).getInfantryDamage();
      return new Damage().troopers(new TrooperDamage().each(each));
    }
    if (isLegAttack(type)) {
      return new Damage().legAttack(new FixedDamage().points(LEG_ATTACK_DAMAGE));
    }
    if (isSwarm(type)) {
      int points = swarmDamage(entity);
      return points > 0 ? new Damage().swarm(new FixedDamage().points(points)) : special();
    }
    if (type.hasFlag(WeaponType.F_MGA) && !Release.weapon(weapon).getBayWeapons().isEmpty()) {
      return cluster(
          Release.weapon(weapon).getBayWeapons().size(),
          type.getDamage(),
          type.getDamage(),
          0,
          false);
    }
    if (type instanceof InfantryAttack
        || type.hasFlag(WeaponType.F_AMS)
        || type.hasFlag(WeaponType.F_ARTILLERY)
        || type.hasFlag(WeaponType.F_MGA)
        || (ammo != null && !Munitions.doesPlainDamage(ammo))) {
      return special();
    }
    int points = type.getDamage();
    if (points == WeaponType.DAMAGE_BY_CLUSTERTABLE && ammo != null) {
      return missiles(weapon, ammo);
    }
    if (points == WeaponType.DAMAGE_VARIABLE) {
      VariableDamage variable = new VariableDamage();
      for (int range = 0; range <= type.getLongRange(); range++) {
        variable.byRange(type.getDamage(range));
      }
      boolean real = variable.byRange.stream().allMatch(damage -> damage > 0);
      return real ? new Damage().variable(variable) : special();
    }
    if (points <= 0) {
      return special();
    }
    if (Munitions.scatters(type, ammo)) {
      return cluster(type.getRackSize(), 1, 1, 0, false);
    }
    return shots > 1
        ? cluster(shots, points, points, 0, false)
        : new Damage().fixed(new FixedDamage().points(points));
  }

  private static Damage missiles(Mounted weapon, AmmoType ammo) {
    WeaponType type = (WeaponType) weapon.getType();
    int perHit = ammo.getDamagePerShot();
    if (perHit <= 0 || type.getRackSize() <= 0) {
      return special();
    }
    if (type.hasFlag(WeaponType.F_LARGEMISSILE)) {
      return new Damage().fixed(new FixedDamage().points(perHit));
    }
    int bonus = Munitions.builtInClusterBonus(ammo);
    if (Munitions.isGuided(ammo)) {
      bonus += aidedBy(weapon, "ArtemisV") ? 3 : aidedBy(weapon, "ArtemisIV") ? 2 : 0;
    }
    if (aidedBy(weapon, "Apollo")) {
      bonus--;
    }
    int group = Munitions.hitsSingly(ammo) ? perHit : MISSILE_GROUP;
    Damage damage = cluster(type.getRackSize(), perHit, group, bonus, Munitions.isStreak(ammo));
    if (Munitions.isHyperAssault(type)) {
      damage.cluster.bonus.set(0, 2);
      damage.cluster.bonus.set(2, -2);
    }
    return damage;
  }

  private static boolean isLegAttack(WeaponType type) {
    return type.getInternalName().equals(Infantry.LEG_ATTACK);
  }

  /** The attack that climbs onto a unit, or the one that is made from there. */
  private static boolean isSwarm(WeaponType type) {
    return List.of(Infantry.SWARM_MEK, Infantry.SWARM_WEAPON_MEK).contains(type.getInternalName());
  }

  private static int swarmDamage(Entity entity) {
    if (entity instanceof BattleArmor) {
      return ((BattleArmor) entity).calculateSwarmDamage();
    }
    var platoon = Release.platoon(entity);
    return (int) (platoon.getDamagePerTrooper() * platoon.getShootingStrength());
  }

  private static boolean aidedBy(Mounted weapon, String system) {
    Mounted aid = weapon.getLinkedBy();
    EquipmentType type = aid == null ? null : aid.getType();
    return type instanceof MiscType && type.getInternalName().endsWith(system);
  }

  private static Damage cluster(int rack, int perHit, int group, int bonus, boolean streak) {
    ClusterDamage cluster = new ClusterDamage().rack(rack).perHit(perHit).group(group);
    return new Damage().cluster(cluster.bonus(bonus).bonus(bonus).bonus(bonus).streak(streak));
  }

  private static Damage special() {
    return new Damage().special(new Nothing());
  }
}
