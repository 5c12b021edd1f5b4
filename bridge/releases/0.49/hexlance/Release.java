package hexlance;

import hexlance.Proto.Deploy;
import java.io.File;
import java.util.Set;
import megamek.client.Client;
import megamek.client.bot.princess.Princess;
import megamek.common.AmmoType;
import megamek.common.Compute;
import megamek.common.Coords;
import megamek.common.Entity;
import megamek.common.EquipmentType;
import megamek.common.Game;
import megamek.common.Infantry;
import megamek.common.Mounted;
import megamek.common.PlanetaryConditions;
import megamek.server.GameManager;
import megamek.server.ScenarioLoader;

/** The calls whose shape is particular to MegaMek 0.49. */
final class Release {
  private Release() {}

  static void filterPackets() {
    // Each connection filters for itself, by mmconf/serialkiller.xml.
  }

  static ScenarioLoader scenario(File file) throws Exception {
    return new ScenarioLoader(file);
  }

  static Object ownerOf(GameManager manager, String step) {
    return manager;
  }

  static void startThinking(Princess bot) {
    // Her constructor has started her look-ahead.
  }

  static void deploy(Client client, Entity entity, Coords coords, Deploy deploy) {
    // The server adds the elevation that we send.
    int elevation = Moves.setsOwnElevation(entity) ? 0 : deploy.elevation - entity.getElevation();
    client.deploy(entity.getId(), coords, deploy.facing, elevation);
  }

  static void changeAmmo(Client client, Entity entity, Mounted weapon) {
    client.sendAmmoChange(
        entity.getId(), entity.getEquipmentNum(weapon), entity.getEquipmentNum(weapon.getLinked()));
  }

  static void assignFirstSalvo(Client client) {
    client.sendAMSAssignCFRResponse(0);
  }

  static void keepObjectives(Client client) {
    throw new IllegalStateException("This release has no objectives");
  }

  static int fogCost(PlanetaryConditions weather) {
    return weather.getFog() - PlanetaryConditions.FOG_NONE;
  }

  static boolean isVacuum(PlanetaryConditions weather) {
    return weather.isVacuum();
  }

  static int visualRange(PlanetaryConditions weather) {
    return weather.getVisualRange(null, false);
  }

  static boolean isStacked(Game game, Entity entity, Coords coords, int elevation) {
    return Compute.stackingViolation(game, entity, elevation, coords, null) != null;
  }

  static boolean isEnemyIn(
      Game game, Entity entity, Coords coords, boolean onlyMeks, boolean notTroops, int elevation) {
    return Compute.isEnemyIn(game, entity, coords, onlyMeks, notTroops, elevation);
  }

  static boolean isProhibited(Entity entity, Coords coords, int elevation) {
    return entity.isLocationProhibited(coords, elevation);
  }

  static boolean canFlee(Entity entity) {
    return entity.canFlee();
  }

  static Infantry platoon(Entity entity) {
    return (Infantry) entity;
  }

  static Mounted weapon(Mounted mount) {
    return mount;
  }

  static int toHitModifier(EquipmentType type) {
    return type.getToHitModifier();
  }

  static Set<?> munitions(AmmoType ammo) {
    return Set.of(ammo.getMunitionType());
  }
}
