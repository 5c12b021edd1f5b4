package hexlance;

import hexlance.Proto.PlatoonDamage;
import megamek.common.AmmoType;
import megamek.common.WeaponType;
import megamek.common.weapons.infantry.InfantryWeapon;

/** Reads what a weapon does to conventional infantry, who have a damage table of their own. */
final class PlatoonDamages {
  private PlatoonDamages() {}

  static PlatoonDamage of(WeaponType type, AmmoType ammo, int shots) {
    PlatoonDamage damage = new PlatoonDamage();
    if (type instanceof InfantryWeapon) {
      return damage.burst(true).dice(type.hasFlag(WeaponType.F_INF_BURST) ? 1 : 0);
    }
    boolean racked = type.getDamage() == WeaponType.DAMAGE_BY_CLUSTERTABLE;
    int perHit = ammo == null ? 1 : ammo.getDamagePerShot();
    double points = Math.max(0, racked ? type.getRackSize() * perHit : type.getDamage(1) * shots);
    int kind = type.getInfantryDamageClass();
    if (shots > 1
        || Munitions.scatters(type, ammo)
        || kind == WeaponType.WEAPON_CLUSTER_BALLISTIC) {
      return damage.points(points / 10 + 1);
    } else if (kind == WeaponType.WEAPON_DIRECT_FIRE) {
      return damage.points(points / 10);
    } else if (kind == WeaponType.WEAPON_PULSE) {
      return damage.points(points / 10 + 2);
    } else if (kind == WeaponType.WEAPON_PLASMA) {
      return damage.points(points / 10).dice(2);
    } else if (kind >= WeaponType.WEAPON_BURST_HALFD6) {
      return damage.burst(true).dice(Math.max(0.5, kind - WeaponType.WEAPON_BURST_HALFD6));
    } else if (kind >= WeaponType.WEAPON_CLUSTER_MISSILE) {
      return damage.points(points / 5).dice(kind - WeaponType.WEAPON_CLUSTER_MISSILE);
    }
    return damage;
  }
}
