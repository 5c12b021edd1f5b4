package hexlance;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import megamek.common.AmmoType;
import megamek.common.Game;
import megamek.common.WeaponType;
import megamek.common.weapons.Weapon;

/** Sorts weapons and their ammunition by how they fire and land. */
final class Munitions {
  private static final Set<Object> PLAIN_MUNITIONS =
      Set.of(
          AmmoType.M_STANDARD,
          AmmoType.M_CLUSTER,
          AmmoType.M_EXTENDED_RANGE,
          AmmoType.M_HIGH_EXPLOSIVE,
          AmmoType.M_ARTEMIS_CAPABLE,
          AmmoType.M_ARTEMIS_V_CAPABLE,
          AmmoType.M_NARC_CAPABLE,
          AmmoType.M_SEMIGUIDED,
          AmmoType.M_CASELESS);
  private static final Set<Object> NO_DAMAGE_AMMO =
      Set.of(
          AmmoType.T_NARC,
          AmmoType.T_INARC,
          AmmoType.T_LRM_TORPEDO,
          AmmoType.T_SRM_TORPEDO,
          AmmoType.T_MEK_MORTAR,
          AmmoType.T_TASER);
  private static final Set<Object> STREAK_AMMO =
      Set.of(AmmoType.T_SRM_STREAK, AmmoType.T_LRM_STREAK, AmmoType.T_IATM);

  private Munitions() {}

  /** The modes that change how many rounds are fired or how they are aimed, or a lone null. */
  static List<String> modes(Game game, WeaponType type) {
    if (game != null
        && game.getOptions().booleanOption("indirect_fire")
        && type.hasModeType(Weapon.MODE_MISSILE_INDIRECT)) {
      return List.of("", Weapon.MODE_MISSILE_INDIRECT);
    } else if (type.getAmmoType() == AmmoType.T_AC_ULTRA) {
      return List.of(Weapon.MODE_AC_SINGLE, Weapon.MODE_UAC_ULTRA);
    } else if (type.getAmmoType() == AmmoType.T_AC_ROTARY) {
      return List.of(
          Weapon.MODE_AC_SINGLE,
          Weapon.MODE_RAC_THREE_SHOT,
          Weapon.MODE_RAC_FIVE_SHOT,
          Weapon.MODE_RAC_SIX_SHOT);
    }
    return Collections.singletonList(null);
  }

  static boolean isIndirect(String mode) {
    return Weapon.MODE_MISSILE_INDIRECT.equals(mode);
  }

  static boolean needsAmmo(WeaponType type) {
    return type.getAmmoType() != AmmoType.T_NA && !type.hasFlag(WeaponType.F_INFANTRY);
  }

  static boolean feeds(AmmoType ammo, WeaponType weapon) {
    return ammo.getAmmoType() == weapon.getAmmoType() && ammo.getRackSize() == weapon.getRackSize();
  }

  static boolean doesPlainDamage(AmmoType ammo) {
    return PLAIN_MUNITIONS.containsAll(Release.munitions(ammo))
        && !NO_DAMAGE_AMMO.contains(ammo.getAmmoType());
  }

  /** Whether a gun fires pellets: LB-X cluster rounds and the Silver Bullet. */
  static boolean scatters(WeaponType type, AmmoType ammo) {
    return ammo != null
        && Release.munitions(ammo).contains(AmmoType.M_CLUSTER)
        && !isHyperAssault(type);
  }

  static boolean isHyperAssault(WeaponType type) {
    return type.getAmmoType() == AmmoType.T_HAG;
  }

  static boolean isStreak(AmmoType ammo) {
    return STREAK_AMMO.contains(ammo.getAmmoType());
  }

  static boolean isGuided(AmmoType ammo) {
    return Release.munitions(ammo).contains(AmmoType.M_ARTEMIS_CAPABLE)
        || Release.munitions(ammo).contains(AmmoType.M_ARTEMIS_V_CAPABLE);
  }

  static int builtInClusterBonus(AmmoType ammo) {
    return ammo.getAmmoType() == AmmoType.T_ATM ? 2 : 0;
  }

  /** Short-range missiles and pellets each roll their own location. */
  static boolean hitsSingly(AmmoType ammo) {
    var type = ammo.getAmmoType();
    return type == AmmoType.T_SBGAUSS
        || ammo.getDamagePerShot() == 2 && type != AmmoType.T_ATM && type != AmmoType.T_IATM;
  }
}
