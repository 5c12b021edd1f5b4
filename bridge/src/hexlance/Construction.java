package hexlance;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import megamek.common.BattleArmor;
import megamek.common.Entity;
import megamek.common.EquipmentType;
import megamek.common.LandAirMech;
import megamek.common.Mech;
import megamek.common.MiscType;
import megamek.common.QuadVee;
import megamek.common.Tank;

/** Reads a unit's armor, structure and other construction. */
final class Construction {
  private static final Set<Integer> PLAIN_ARMOR =
      Set.of(
          EquipmentType.T_ARMOR_STANDARD,
          EquipmentType.T_ARMOR_FERRO_FIBROUS,
          EquipmentType.T_ARMOR_LIGHT_FERRO,
          EquipmentType.T_ARMOR_HEAVY_FERRO,
          EquipmentType.T_ARMOR_FERRO_FIBROUS_PROTO);
  private static final Set<Integer> PLAIN_STRUCTURE =
      Set.of(
          EquipmentType.T_STRUCTURE_STANDARD,
          EquipmentType.T_STRUCTURE_ENDO_STEEL,
          EquipmentType.T_STRUCTURE_ENDO_PROTOTYPE,
          EquipmentType.T_STRUCTURE_ENDO_COMPOSITE);

  private Construction() {}

  /** Armor, structure and CASE are equipment to MegaMek, but belong to a location for us. */
  static boolean isConstruction(EquipmentType type) {
    return type instanceof MiscType && type.hasFlag(MiscType.F_CASE)
        || EquipmentType.isArmorType(type)
        || EquipmentType.isStructureType(type);
  }

  static List<String> specials(Entity entity) {
    List<String> specials = new ArrayList<>();
    boolean plainHull = PLAIN_ARMOR.contains(entity.getArmorType(entity.firstArmorIndex()));
    if (entity instanceof Tank && !plainHull
        || entity instanceof BattleArmor && ((BattleArmor) entity).isStealthy()) {
      specials.add(
          EquipmentType.getArmorTypeName(entity.getArmorType(entity.firstArmorIndex())) + " armor");
    }
    if (entity.isConventionalInfantry()) {
      var platoon = Release.platoon(entity);
      if (platoon.hasFieldWeapon()) {
        specials.add("Field guns");
      }
      if (platoon.isStealthy() || platoon.isSquad()) {
        specials.add(platoon.isSquad() ? "Single squad" : "Sneak suits");
      }
    }
    if (!(entity instanceof Mech)) {
      return specials;
    }
    Mech mek = (Mech) entity;
    if (!PLAIN_ARMOR.contains(mek.getArmorType(Mech.LOC_CT)) || mek.hasPatchworkArmor()) {
      specials.add(EquipmentType.getArmorTypeName(mek.getArmorType(Mech.LOC_CT)) + " armor");
    }
    if (!PLAIN_STRUCTURE.contains(mek.getStructureType())) {
      specials.add(EquipmentType.getStructureTypeName(mek.getStructureType()) + " structure");
    }
    if (mek.getCockpitType() != Mech.COCKPIT_STANDARD) {
      specials.add(mek.getCockpitTypeString());
    }
    if (mek.getGyroType() == Mech.GYRO_HEAVY_DUTY) {
      specials.add(mek.getGyroTypeString());
    }
    if (mek.hasEngine() && !mek.getEngine().isFusion()) {
      specials.add("Non-fusion engine");
    }
    if (mek.getArmoredComponentBV() > 0) {
      specials.add("Armored components");
    }
    if (mek instanceof LandAirMech || mek instanceof QuadVee) {
      specials.add("Conversion gear");
    }
    return specials;
  }
}
