package hexlance;

import hexlance.Proto.Deploy;
import java.io.File;
import java.io.ObjectInputFilter;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Set;
import megamek.client.Client;
import megamek.client.bot.princess.Princess;
import megamek.common.AmmoType;
import megamek.common.BipedMech;
import megamek.common.Compute;
import megamek.common.Coords;
import megamek.common.Entity;
import megamek.common.EquipmentType;
import megamek.common.Game;
import megamek.common.Hex;
import megamek.common.Mounted;
import megamek.common.PlanetaryConditions;
import megamek.common.equipment.WeaponMounted;
import megamek.common.net.marshalling.SanityInputFilter;
import megamek.common.planetaryConditions.Atmosphere;
import megamek.common.scenario.Scenario;
import megamek.common.units.ConvInfantry;
import megamek.common.units.VTOL;
import megamek.server.GameManager;
import megamek.server.ScenarioLoader;

/**
 * The calls whose shape is particular to MegaMek 0.51. Names that only moved are in renames.json.
 */
final class Release {
  /** Hexlance plays on a lone board. */
  private static final int BOARD = 0;

  private Release() {}

  static void filterPackets() {
    ObjectInputFilter.Config.setSerialFilter(new SanityInputFilter());
  }

  static Scenario scenario(File file) throws Exception {
    return new ScenarioLoader(file).load();
  }

  /** The object that runs one of the server's own steps. */
  static Object ownerOf(GameManager manager, String step) throws ReflectiveOperationException {
    if (!step.equals("resolveHeat")) {
      return manager;
    }
    Field resolver = GameManager.class.getDeclaredField("heatResolver");
    resolver.setAccessible(true);
    return resolver.get(manager);
  }

  static void startThinking(Princess bot) {
    bot.startPrecognition();
  }

  static void deploy(Client client, Entity entity, Coords coords, Deploy deploy) {
    int own = entity.isAero() ? entity.getAltitude() : entity.getElevation();
    int elevation = Moves.setsOwnElevation(entity) ? own : deploy.elevation;
    if (entity instanceof VTOL) {
      // The server takes the elevation as sent, even among trees or on water.
      Hex hex = client.getGame().getBoard().getHex(coords);
      elevation = hex.ceiling() - hex.getLevel() + 1;
    }
    client.deploy(
        entity.getId(), coords, BOARD, deploy.facing, elevation, new ArrayList<>(), false);
  }

  static void changeAmmo(Client client, Entity entity, Mounted weapon) {
    int id = entity.getId();
    int mount = entity.getEquipmentNum(weapon);
    int bin = entity.getEquipmentNum(weapon.getLinked());
    // The bin's carrier became a parameter in some release after 0.50. The last asks for no report.
    Method send =
        Arrays.stream(Client.class.getMethods())
            .filter(method -> method.getName().equals("sendAmmoChange"))
            .findAny()
            .orElseThrow();
    try {
      send.invoke(
          client,
          send.getParameterCount() == 5
              ? new Object[] {id, mount, bin, id, 0}
              : new Object[] {id, mount, bin, 0});
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }

  static void assignFirstSalvo(Client client) {
    client.sendAMSAssignCFRResponse(new int[] {0});
  }

  static void keepObjectives(Client client) {
    client.sendDeployGroundObjects(new HashMap<>(client.getGame().getGroundObjects()));
  }

  static int fogCost(PlanetaryConditions weather) {
    return weather.getFog().ordinal();
  }

  static boolean isVacuum(PlanetaryConditions weather) {
    return weather.getAtmosphere().isLighterThan(Atmosphere.THIN);
  }

  static int visualRange(PlanetaryConditions weather) {
    // Null no longer stands for a Mek.
    return weather.getVisualRange(new BipedMech(), false);
  }

  static boolean isStacked(Game game, Entity entity, Coords coords, int elevation) {
    return Compute.stackingViolation(
            game, entity, elevation, coords, BOARD, null, entity.climbMode(), true)
        != null;
  }

  static boolean isEnemyIn(
      Game game, Entity entity, Coords coords, boolean onlyMeks, boolean notTroops, int elevation) {
    return Compute.isEnemyIn(game, entity, coords, onlyMeks, notTroops, elevation, true);
  }

  static boolean isProhibited(Entity entity, Coords coords, int elevation) {
    return entity.isLocationProhibited(coords, BOARD, elevation);
  }

  static boolean canFlee(Entity entity) {
    return entity.canFlee(entity.getPosition());
  }

  static ConvInfantry platoon(Entity entity) {
    return (ConvInfantry) entity;
  }

  static WeaponMounted weapon(Mounted mount) {
    return (WeaponMounted) mount;
  }

  static int toHitModifier(EquipmentType type) {
    // With no mount it leaves out linked equipment, which the caller adds.
    return type.getToHitModifier(null);
  }

  static Set<?> munitions(AmmoType ammo) {
    return ammo.getMunitionType();
  }
}
