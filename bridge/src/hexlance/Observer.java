package hexlance;

import hexlance.Proto.BoardMap;
import hexlance.Proto.Condition;
import hexlance.Proto.Declaration;
import hexlance.Proto.Design;
import hexlance.Proto.GroundChange;
import hexlance.Proto.Load;
import hexlance.Proto.Phase;
import hexlance.Proto.Placement;
import hexlance.Proto.Removal;
import hexlance.Proto.Setting;
import hexlance.Proto.Sheet;
import hexlance.Proto.Shot;
import hexlance.Proto.Update;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.IEntityRemovalConditions;
import megamek.common.Mounted;
import megamek.common.Player;
import megamek.common.Targetable;
import megamek.common.actions.EntityAction;
import megamek.common.actions.WeaponAttackAction;
import megamek.common.enums.GamePhase;

/** Remembers what a seat has been told of a game, and reports what has changed since. */
final class Observer {
  private static final class Known {
    Parts parts;
    Design design;
    int owner;
    Entity entity;
    byte[] condition;
    byte[] placement;
  }

  private final Game game;
  private final Supplier<Player> onlooker;
  private final Map<Integer, Known> units = new TreeMap<>();
  private final Map<Integer, byte[]> players = new HashMap<>();
  private final Set<Integer> declared = new HashSet<>();
  private BoardMap board;
  private boolean groundChanged;
  private byte[] clock;
  private byte[] setting;

  /** With no onlooker, it sees everything. */
  Observer(Game game, Supplier<Player> onlooker) {
    this.game = game;
    this.onlooker = onlooker;
  }

  static Phase phase(GamePhase phase) {
    if (phase.isDeployment()) {
      return Phase.DEPLOYMENT;
    } else if (phase.isMovement()) {
      return Phase.MOVEMENT;
    } else if (phase.isFiring()) {
      return Phase.FIRING;
    }
    return phase.isPhysical() ? Phase.PHYSICAL : Phase.OTHER;
  }

  /** A player on no team is a team alone, numbered past the real ones. */
  static int team(Player player) {
    return player.getTeam() > Player.TEAM_NONE
        ? player.getTeam()
        : Player.TEAM_NAMES.length + player.getId();
  }

  /**
   * The server sends hidden units and sensor returns whole, and trusts a client not to show them.
   */
  static boolean isVisible(Entity entity, Player onlooker) {
    return onlooker == null
        || !entity.getOwner().isEnemyOf(onlooker)
        || !entity.isHidden() && !entity.isSensorReturn(onlooker);
  }

  BoardMap board() {
    board = Boards.map(game);
    return board;
  }

  void groundChanged() {
    groundChanged = true;
  }

  /** A client gets a new object for each change to a unit. A server changes its own in place. */
  void reread() {
    units.values().forEach(known -> known.entity = null);
  }

  Design design(Entity entity) {
    return units.get(entity.getId()).design;
  }

  /** The changes since the last call, or null if there are none. */
  Update update() {
    Update update =
        new Update().round(Math.max(0, game.getRoundCount())).phase(phase(game.getPhase()));
    byte[] before = clock;
    clock = update.bytes();
    if (!Arrays.equals(before, clock)) {
      declared.clear();
      addSetting(update);
    }
    addPlayers(update);
    addUnits(update);
    addGround(update);
    addDeclarations(update);
    return Arrays.equals(before, update.bytes()) ? null : update;
  }

  private void addSetting(Update update) {
    Setting now = Settings.of(game);
    if (!Arrays.equals(setting, now.bytes())) {
      setting = now.bytes();
      update.setting(now);
    }
  }

  private void addPlayers(Update update) {
    for (Player player : game.getPlayersList()) {
      Proto.Player told =
          new Proto.Player().id(player.getId()).name(player.getName()).team(team(player));
      if (!Arrays.equals(players.put(player.getId(), told.bytes()), told.bytes())) {
        update.players(told);
      }
    }
  }

  private void addUnits(Update update) {
    Set<Integer> gone = new HashSet<>(units.keySet());
    for (Entity entity : game.getEntitiesVector()) {
      if (isVisible(entity, onlooker.get()) && !isLost(entity)) {
        gone.remove(entity.getId());
        addUnit(update, entity);
      }
    }
    for (int unit : gone) {
      units.remove(unit);
      Entity entity = game.getEntityFromAllSources(unit);
      // One that is still in the game, and whole, has only gone from our sight.
      boolean destroyed =
          entity != null && (game.getEntity(unit) == null ? wasDestroyed(entity) : isLost(entity));
      update.removals(new Removal().unit(unit).destroyed(destroyed));
    }
  }

  private static boolean wasDestroyed(Entity entity) {
    int how = entity.getRemovalCondition();
    return how != IEntityRemovalConditions.REMOVE_IN_RETREAT
        && how != IEntityRemovalConditions.REMOVE_NEVER_JOINED;
  }

  private static boolean isLost(Entity entity) {
    return entity.isDestroyed()
        || entity.isDoomed()
        || entity.isCarcass()
        || entity.getCrew().isDoomed();
  }

  private void addUnit(Update update, Entity entity) {
    Known known = units.get(entity.getId());
    if (known == null || known.owner != entity.getOwnerId()) {
      known = new Known();
      known.owner = entity.getOwnerId();
      known.parts = new Parts(entity);
      known.design = Designs.of(entity, known.parts);
      units.put(entity.getId(), known);
      update.sheets(
          new Sheet()
              .unit(entity.getId())
              .owner(known.owner)
              .gunnery(Math.max(0, entity.getCrew().getGunnery()))
              .piloting(Math.max(0, entity.getCrew().getPiloting()))
              .design(known.design));
    }
    if (known.entity != entity) {
      known.entity = entity;
      Condition condition = Conditions.of(entity, known.design, known.parts);
      byte[] bytes = condition.bytes();
      if (!Arrays.equals(known.condition, bytes)) {
        known.condition = bytes;
        int battleValue = Math.max(0, entity.calculateBattleValue(true, true));
        update.conditions(condition.battleValue(battleValue));
      }
    }
    Placement placement = Conditions.placement(entity, game.getBoard());
    byte[] bytes = placement.bytes();
    if (!Arrays.equals(known.placement, bytes)) {
      known.placement = bytes;
      update.placements(placement);
    }
  }

  private void addGround(Update update) {
    if (!groundChanged) {
      return;
    }
    groundChanged = false;
    BoardMap before = board;
    board();
    for (int hex = 0; hex < board.hexes.size(); hex++) {
      if (!Arrays.equals(before.hexes.get(hex).bytes(), board.hexes.get(hex).bytes())) {
        update.ground(new GroundChange().hex(hex).ground(board.hexes.get(hex)));
      }
    }
  }

  private void addDeclarations(Update update) {
    if (!game.getPhase().isFiring()) {
      return;
    }
    Map<Integer, Declaration> fresh = new TreeMap<>();
    for (EntityAction action : Collections.list(game.getActions())) {
      int unit = action.getEntityId();
      if (action instanceof WeaponAttackAction && !declared.contains(unit)) {
        Shot shot = shot((WeaponAttackAction) action);
        if (shot != null) {
          fresh.computeIfAbsent(unit, id -> new Declaration().unit(id)).shots(shot);
        }
      }
    }
    declared.addAll(fresh.keySet());
    update.declarations.addAll(fresh.values());
  }

  private Shot shot(WeaponAttackAction attack) {
    Known known = units.get(attack.getEntityId());
    if (known == null || attack.getTargetType() != Targetable.TYPE_ENTITY) {
      return null;
    }
    Mounted weapon = known.entity.getEquipment(attack.getWeaponId());
    List<Load> loads = Menus.loads(known.design, attack.getWeaponId());
    for (int index = 0; index < loads.size(); index++) {
      Load load = loads.get(index);
      Mounted bin = weapon.getLinked();
      if ((load.ammo == null || bin != null && load.ammo.equals(Loads.ammoName(known.entity, bin)))
          && (load.mode == null || weapon.curMode().equals(load.mode))) {
        return new Shot().weapon(attack.getWeaponId()).load(index).target(attack.getTargetId());
      }
    }
    return null;
  }
}
