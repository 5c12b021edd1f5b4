package hexlance;

import hexlance.Proto.Join;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import megamek.client.Client;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.MULParser;
import megamek.common.Player;

/**
 * Takes our place in a lobby: the team, the edge and the units that we were given, and then
 * readiness.
 */
final class Lobby {
  private final Client client;
  private final Join join;
  private final List<Entity> units;
  private boolean entered;

  Lobby(Client client, Join join, List<Entity> units) {
    this.client = client;
    this.join = join;
    this.units = units;
  }

  /** Reads a unit list. Null, for no file, gives none. */
  static List<Entity> read(String path) throws Exception {
    if (path == null) {
      return List.of();
    }
    MULParser list;
    try {
      list = new MULParser(new File(path), null);
    } catch (Exception broken) {
      throw new IOException(
          "The unit list " + path + " is not XML: " + Control.describe(broken), broken);
    }
    // MegaMek would go on without a unit that it cannot find.
    if (list.hasWarningMessage() && list.getWarningMessage().contains("Could not find")) {
      throw new IOException("The unit list " + path + ": " + list.getWarningMessage().trim());
    }
    if (list.getEntities().isEmpty()) {
      throw new IOException("The unit list " + path + " holds no units");
    }
    return new ArrayList<>(list.getEntities());
  }

  /** Called on any change in the lobby, as each takes back a player's readiness. */
  void changed() {
    Game game = client.getGame();
    Player us = client.getLocalPlayer();
    if (!game.getPhase().isLounge() || us == null) {
      return;
    }
    if (!entered) {
      entered = true;
      enter(us);
    } else if (!us.isDone()
        && game.getEntitiesOwnedBy(us) >= units.size()
        && hasOpponent(game, us)) {
      us.setDone(true);
      client.sendDone(true);
    }
  }

  private void enter(Player us) {
    if (join.team != null) {
      us.setTeam(join.team);
    }
    if (join.edge != null) {
      us.setStartingPos(join.edge);
    }
    client.sendPlayerInfo();
    units.forEach(unit -> unit.setOwner(us));
    if (!units.isEmpty()) {
      client.sendAddEntity(new ArrayList<>(units));
    }
  }

  /** A game begins as soon as everyone is ready, so a lone bot must not be. */
  private static boolean hasOpponent(Game game, Player us) {
    boolean unseen =
        game.getOptions().booleanOption("double_blind")
            || game.getOptions().booleanOption("real_blind_drop");
    return game.getPlayersList().stream()
        .anyMatch(other -> other.isEnemyOf(us) && (unseen || game.getEntitiesOwnedBy(other) > 0));
  }
}
