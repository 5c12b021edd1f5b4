package hexlance;

import hexlance.Proto.Result;
import hexlance.Proto.Serve;
import java.util.Set;
import java.util.stream.Collectors;
import megamek.common.EjectedCrew;
import megamek.common.Game;
import megamek.common.Player;
import megamek.common.net.enums.PacketCommand;
import megamek.common.net.packets.Packet;
import megamek.server.GameManager;

/** MegaMek's game manager, with a round limit, no autosave, and the result kept. */
final class Referee extends GameManager {
  private final Serve serve;
  private final long openedAt = System.nanoTime();
  private volatile Result result;
  private volatile boolean retired;
  private volatile long lastProgress = System.nanoTime();

  Referee(Serve serve) {
    this.serve = serve;
  }

  static Result result(Game game) {
    Result result = new Result().rounds(Math.max(0, game.getRoundCount()));
    Player victor = game.getPlayer(game.getVictoryPlayerId());
    if (game.getVictoryTeam() > Player.TEAM_NONE) {
      return result.winningTeam(game.getVictoryTeam());
    }
    return victor == null ? result : result.winningTeam(Observer.team(victor));
  }

  /** Null until the game is over. The game itself is reset soon afterwards. */
  Result result() {
    return result;
  }

  double idleSeconds() {
    return (System.nanoTime() - lastProgress) / 1e9;
  }

  /**
   * MegaMek sends all that a game says through the newest server. A finished game that tidied up
   * after its players would remove those of the next one.
   */
  void retire() {
    retired = true;
  }

  @Override
  public void disconnect(Player player) {
    if (!retired) {
      super.disconnect(player);
    }
  }

  @Override
  public void autoSave() {}

  /** A newcomer is briefed on its connection's thread. The game must not move on meanwhile. */
  @Override
  public synchronized void sendCurrentInfo(int connection) {
    super.sendCurrentInfo(connection);
  }

  @Override
  public synchronized void handlePacket(int connection, Packet packet) {
    if (!retired) {
      super.handlePacket(connection, packet);
    }
  }

  @Override
  public boolean victory() {
    if (super.victory()) {
      return true;
    }
    Game game = getGame();
    Set<Integer> fighting =
        game.getEntitiesVector().stream()
            .filter(unit -> !(unit instanceof EjectedCrew))
            .filter(unit -> !unit.isDestroyed() && !unit.isDoomed() && !unit.isCarcass())
            .map(unit -> Observer.team(unit.getOwner()))
            .collect(Collectors.toSet());
    boolean timeUp =
        serve.roundLimit != null && game.getRoundCount() >= serve.roundLimit
            || serve.timeLimit != null && (System.nanoTime() - openedAt) / 1e9 > serve.timeLimit;
    if (!timeUp && (serve.crewsHoldOut || fighting.size() > 1)) {
      return false;
    }
    game.setVictoryPlayerId(Player.PLAYER_NONE);
    game.setVictoryTeam(fighting.size() == 1 ? fighting.iterator().next() : Player.TEAM_NONE);
    return true;
  }

  @Override
  public void send(Packet packet) {
    if (retired) {
      return;
    }
    super.send(packet);
    PacketCommand command = packet.getCommand();
    if (command == PacketCommand.TURN || command == PacketCommand.PHASE_CHANGE) {
      lastProgress = System.nanoTime();
    } else if (command == PacketCommand.END_OF_GAME) {
      result = result(getGame());
    }
  }
}
