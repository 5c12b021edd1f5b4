package hexlance;

import java.util.HashMap;
import java.util.Map;
import java.util.Vector;
import megamek.common.Entity;
import megamek.common.HitData;
import megamek.common.Report;
import megamek.common.weapons.DamageType;
import megamek.server.GameManager;

/** MegaMek's game manager, counting the damage that lands on each unit from outside it. */
final class Tallying extends GameManager {
  private final Map<Integer, Integer> landed = new HashMap<>();

  void forget() {
    landed.clear();
  }

  int landedOn(Entity unit) {
    return landed.getOrDefault(unit.getId(), 0);
  }

  @Override
  public Vector<Report> damageEntity(
      Entity unit,
      HitData hit,
      int damage,
      boolean explosion,
      DamageType type,
      boolean internal,
      boolean artillery,
      boolean throughFront,
      boolean underWater,
      boolean nuclear) {
    if (!explosion) {
      landed.merge(unit.getId(), damage, Integer::sum);
    }
    return super.damageEntity(
        unit, hit, damage, explosion, type, internal, artillery, throughFront, underWater, nuclear);
  }
}
