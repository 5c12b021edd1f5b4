package hexlance;

import hexlance.Proto.Part;
import hexlance.Proto.PartKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import megamek.common.AmmoType;
import megamek.common.CriticalSlot;
import megamek.common.Entity;
import megamek.common.EquipmentType;
import megamek.common.Mech;
import megamek.common.MiscType;
import megamek.common.Mounted;
import megamek.common.WeaponType;

/** A unit's systems and equipment, with the critical slots of each gathered by location. */
final class Parts {
  private static final Map<Integer, PartKind> SYSTEMS =
      Map.ofEntries(
          Map.entry(Mech.SYSTEM_ENGINE, PartKind.ENGINE),
          Map.entry(Mech.SYSTEM_GYRO, PartKind.GYRO),
          Map.entry(Mech.SYSTEM_COCKPIT, PartKind.COCKPIT),
          Map.entry(Mech.SYSTEM_SENSORS, PartKind.SENSORS),
          Map.entry(Mech.SYSTEM_LIFE_SUPPORT, PartKind.LIFE_SUPPORT),
          Map.entry(Mech.ACTUATOR_SHOULDER, PartKind.SHOULDER),
          Map.entry(Mech.ACTUATOR_UPPER_ARM, PartKind.UPPER_ARM),
          Map.entry(Mech.ACTUATOR_LOWER_ARM, PartKind.LOWER_ARM),
          Map.entry(Mech.ACTUATOR_HAND, PartKind.HAND),
          Map.entry(Mech.ACTUATOR_HIP, PartKind.HIP),
          Map.entry(Mech.ACTUATOR_UPPER_LEG, PartKind.UPPER_LEG),
          Map.entry(Mech.ACTUATOR_LOWER_LEG, PartKind.LOWER_LEG),
          Map.entry(Mech.ACTUATOR_FOOT, PartKind.FOOT));

  private final List<Part> parts = new ArrayList<>();

  /** Each part's slot numbers within its location. */
  private final List<List<Integer>> slots = new ArrayList<>();

  Parts(Entity entity) {
    if (entity instanceof Mech) {
      for (int location = 0; location < entity.locations(); location++) {
        addSlots(entity, location);
      }
    }
    for (Mounted mount : entity.getMisc()) {
      int number = entity.getEquipmentNum(mount);
      PartKind kind = kind(mount.getType());
      boolean listed = parts.stream().anyMatch(part -> Integer.valueOf(number).equals(part.mount));
      if (!listed && kind != PartKind.HEAT_SINK && !Construction.isConstruction(mount.getType())) {
        add(equipment(entity, mount).location(Designs.location(mount)), List.of());
      }
    }
  }

  List<Part> list() {
    return parts;
  }

  /** How many slots each part has lost, to hits, flooding or the loss of its location. */
  List<Integer> hits(Entity entity) {
    List<Integer> hits = new ArrayList<>();
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      int lost = 0;
      for (int number : slots.get(index)) {
        CriticalSlot slot = entity.getCritical(part.location, number);
        boolean gone = slot == null || slot.isDamaged() || slot.isBreached() || slot.isMissing();
        lost += gone || entity.isLocationBad(part.location) ? 1 : 0;
      }
      boolean slotlessAndLost = part.slots == 0 && entity.getEquipment(part.mount).isInoperable();
      hits.add(slotlessAndLost ? 1 : lost);
    }
    return hits;
  }

  private void addSlots(Entity entity, int location) {
    Map<Object, List<Integer>> byOwner = new LinkedHashMap<>();
    for (int number = 0; number < entity.getNumberOfCriticals(location); number++) {
      CriticalSlot slot = entity.getCritical(location, number);
      if (slot != null && slot.isEverHittable()) {
        Object owner =
            slot.getType() == CriticalSlot.TYPE_SYSTEM ? (Object) slot.getIndex() : slot.getMount();
        byOwner.computeIfAbsent(owner, key -> new ArrayList<>()).add(number);
      }
    }
    byOwner.forEach(
        (owner, numbers) -> {
          Part part =
              owner instanceof Mounted
                  ? equipment(entity, (Mounted) owner)
                  : new Part().kind(SYSTEMS.getOrDefault(owner, PartKind.OTHER));
          add(part.location(location), numbers);
        });
  }

  private void add(Part part, List<Integer> numbers) {
    parts.add(part.slots(numbers.size()));
    slots.add(numbers);
  }

  private static Part equipment(Entity entity, Mounted mount) {
    PartKind kind = kind(mount.getType());
    return new Part()
        .kind(kind)
        .mount(entity.getEquipmentNum(mount))
        .name(kind == PartKind.OTHER ? mount.getName() : null);
  }

  private static PartKind kind(EquipmentType type) {
    if (type instanceof WeaponType) {
      return type.hasFlag(WeaponType.F_AMS) ? PartKind.ANTI_MISSILE : PartKind.WEAPON;
    } else if (type instanceof AmmoType) {
      return PartKind.AMMO;
    } else if (type.hasFlag(MiscType.F_HEAT_SINK) || type.hasFlag(MiscType.F_DOUBLE_HEAT_SINK)) {
      return PartKind.HEAT_SINK;
    } else if (type.hasFlag(MiscType.F_JUMP_JET)) {
      return PartKind.JUMP_JET;
    } else if (type.hasFlag(MiscType.F_CLUB) && type.hasSubType(MiscType.S_HATCHET)) {
      return PartKind.HATCHET;
    } else if (type.hasFlag(MiscType.F_CLUB) && type.hasSubType(MiscType.S_SWORD)) {
      return PartKind.SWORD;
    } else if (type.hasFlag(MiscType.F_TARGCOMP)) {
      return PartKind.TARGETING_COMPUTER;
    } else if (type.hasFlag(MiscType.F_ARTEMIS) || type.hasFlag(MiscType.F_ARTEMIS_V)) {
      return PartKind.ARTEMIS;
    } else if (type.hasFlag(MiscType.F_MASC) && !type.hasSubType(MiscType.S_SUPERCHARGER)) {
      return PartKind.MASC;
    } else if (type.hasFlag(MiscType.F_TSM)) {
      return PartKind.MYOMER;
    }
    return PartKind.OTHER;
  }
}
