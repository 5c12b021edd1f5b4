package hexlance;

import hexlance.Proto.Deploy;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.Vector;
import java.util.function.Consumer;
import megamek.MMConstants;
import megamek.client.Client;
import megamek.common.AmmoType;
import megamek.common.BattleArmor;
import megamek.common.Coords;
import megamek.common.Entity;
import megamek.common.EntityMovementMode;
import megamek.common.EquipmentType;
import megamek.common.Game;
import megamek.common.GameTurn;
import megamek.common.IEntityRemovalConditions;
import megamek.common.Infantry;
import megamek.common.LandAirMech;
import megamek.common.Mech;
import megamek.common.MiscType;
import megamek.common.Mounted;
import megamek.common.PlanetaryConditions;
import megamek.common.QuadVee;
import megamek.common.Tank;
import megamek.common.WeaponType;
import megamek.common.enums.GamePhase;
import megamek.common.event.GameCFREvent;
import megamek.common.net.enums.PacketCommand;
import megamek.common.net.packets.Packet;
import megamek.common.weapons.Weapon;
import megamek.server.GameManager;
import megamek.server.ScenarioLoader;

/** The calls whose shape is particular to MegaMek 0.49. Another release gets a file of its own. */
final class Release {
  private static final Set<Long> PLAIN_MUNITIONS =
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
  private static final Set<Integer> NO_DAMAGE_AMMO =
      Set.of(
          AmmoType.T_NARC,
          AmmoType.T_INARC,
          AmmoType.T_LRM_TORPEDO,
          AmmoType.T_SRM_TORPEDO,
          AmmoType.T_MEK_MORTAR,
          AmmoType.T_TASER);
  private static final Set<Integer> STREAK_AMMO =
      Set.of(AmmoType.T_SRM_STREAK, AmmoType.T_LRM_STREAK, AmmoType.T_IATM);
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

  private Release() {}

  static String version() {
    return MMConstants.VERSION.toString();
  }

  static String ruleSet(Game game) {
    return "total_warfare";
  }

  // ---- Hosting ----

  /** Loads a scenario into a new server. `prepare` may change the game before anyone sees it. */
  static BoundServer stage(
      File scenario, Consumer<Game> prepare, GameManager manager, String address, int port)
      throws Exception {
    ScenarioLoader loader = new ScenarioLoader(scenario);
    Game game = loader.createGame();
    BoundServer server = BoundServer.open(manager, address, port);
    server.setGame(game);
    prepare.accept(game);
    loader.applyDamage(manager);
    manager.calculatePlayerInitialCounts();
    return server;
  }

  // ---- Talking to a server ----

  /** A packet that the server reads and ignores. */
  static Packet harmlessPacket() {
    return new Packet(PacketCommand.SERVER_GREETING);
  }

  /** The server lifts aircraft and floats boats itself, and adds the elevation that we send. */
  static boolean setsOwnElevation(Entity entity) {
    EntityMovementMode mode = entity.getMovementMode();
    return entity.isAero() || mode.isVTOL() || mode.isWiGE() || entity.isNaval();
  }

  static void deploy(Client client, Entity entity, Coords coords, Deploy deploy) {
    int elevation = setsOwnElevation(entity) ? 0 : deploy.elevation - entity.getElevation();
    client.deploy(entity.getId(), coords, deploy.facing, elevation);
  }

  static void changeAmmo(Client client, Entity entity, Mounted weapon) {
    client.sendAmmoChange(
        entity.getId(), entity.getEquipmentNum(weapon), entity.getEquipmentNum(weapon.getLinked()));
  }

  static boolean isUnitless(Game game, GameTurn turn) {
    return game.getPhase().isDeployMinefields()
        || game.getPhase().isSetArtilleryAutohitHexes()
        || turn instanceof GameTurn.UnloadStrandedTurn;
  }

  static void passUnitlessTurn(Client client) {
    if (client.getGame().getPhase().isDeployMinefields()) {
      client.sendDeployMinefields(new Vector<>());
    } else if (client.getGame().getPhase().isSetArtilleryAutohitHexes()) {
      client.sendArtyAutoHitHexes(new Vector<>());
    } else {
      client.sendUnloadStranded();
    }
  }

  /** False if this is not one of the phases in which hidden units may show themselves. */
  static boolean passPrephase(Client client, Entity entity) {
    Game game = client.getGame();
    boolean prephase = isPrephase(game);
    if (prephase) {
      client.sendPrephaseData(entity.getId());
    }
    return prephase;
  }

  /** The server stands still until these are answered. Each gets "no", or else the first choice. */
  static void declineFeedback(Client client, GameCFREvent event) {
    switch (event.getCFRType()) {
      case CFR_DOMINO_EFFECT:
        client.sendDominoCFRResponse(null);
        break;
      case CFR_AMS_ASSIGN:
        client.sendAMSAssignCFRResponse(0);
        break;
      case CFR_APDS_ASSIGN:
        client.sendAPDSAssignCFRResponse(0);
        break;
      case CFR_HIDDEN_PBS:
        client.sendHiddenPBSCFRResponse(null);
        break;
      case CFR_TELEGUIDED_TARGET:
        client.sendTelemissileTargetCFRResponse(0);
        break;
      case CFR_TAG_TARGET:
        client.sendTAGTargetCFRResponse(0);
        break;
      default:
        break;
    }
  }

  /** A line of chat that only one player sees. */
  static void whisper(Client client, int player, String text) {
    client.sendServerChat(player, text);
  }

  static boolean isPrephase(Game game) {
    return game.getPhase().isPremovement() || game.getPhase().isPrefiring();
  }

  static void reveal(Client client, Entity entity) {
    boolean moving = client.getGame().getPhase().isPremovement();
    client.sendActivateHidden(entity.getId(), moving ? GamePhase.MOVEMENT : GamePhase.FIRING);
    client.sendPrephaseData(entity.getId());
  }

  /** Empty unless this is the turn in which the passengers of stopped carriers may get out. */
  static int[] stranded(GameTurn turn) {
    return turn instanceof GameTurn.UnloadStrandedTurn
        ? ((GameTurn.UnloadStrandedTurn) turn).getEntityIds()
        : new int[0];
  }

  // ---- Weather ----

  static int fogCost(Game game) {
    return game.getPlanetaryConditions().getFog() - PlanetaryConditions.FOG_NONE;
  }

  static int darknessCost(Game game, boolean searchlight) {
    int light = game.getPlanetaryConditions().getLight();
    boolean lit = searchlight && light != PlanetaryConditions.L_PITCH_BLACK;
    return lit ? 0 : Math.max(0, light - PlanetaryConditions.L_DUSK);
  }

  // ---- Units ----

  static boolean wasDestroyed(Entity entity) {
    int how = entity.getRemovalCondition();
    return how != IEntityRemovalConditions.REMOVE_IN_RETREAT
        && how != IEntityRemovalConditions.REMOVE_NEVER_JOINED;
  }

  /** Armor, structure and CASE are equipment to MegaMek, but belong to a location for us. */
  static boolean isConstruction(EquipmentType type) {
    return type.hasFlag(MiscType.F_CASE)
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
      Infantry platoon = (Infantry) entity;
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

  // ---- Weapons and ammunition ----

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
    return PLAIN_MUNITIONS.contains(ammo.getMunitionType())
        && !NO_DAMAGE_AMMO.contains(ammo.getAmmoType());
  }

  /** Whether a gun fires pellets: LB-X cluster rounds and the Silver Bullet. */
  static boolean scatters(WeaponType type, AmmoType ammo) {
    return ammo != null && ammo.getMunitionType() == AmmoType.M_CLUSTER && !isHyperAssault(type);
  }

  static boolean isHyperAssault(WeaponType type) {
    return type.getAmmoType() == AmmoType.T_HAG;
  }

  static boolean isStreak(AmmoType ammo) {
    return STREAK_AMMO.contains(ammo.getAmmoType());
  }

  static boolean isGuided(AmmoType ammo) {
    return ammo.getMunitionType() == AmmoType.M_ARTEMIS_CAPABLE
        || ammo.getMunitionType() == AmmoType.M_ARTEMIS_V_CAPABLE;
  }

  static int builtInClusterBonus(AmmoType ammo) {
    return ammo.getAmmoType() == AmmoType.T_ATM ? 2 : 0;
  }

  /** Short-range missiles and pellets each roll their own location. */
  static boolean hitsSingly(AmmoType ammo) {
    int type = ammo.getAmmoType();
    return type == AmmoType.T_SBGAUSS
        || ammo.getDamagePerShot() == 2 && type != AmmoType.T_ATM && type != AmmoType.T_IATM;
  }
}
