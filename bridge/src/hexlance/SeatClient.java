package hexlance;

import hexlance.Proto.Chat;
import hexlance.Proto.Failure;
import hexlance.Proto.Join;
import hexlance.Proto.RefereeMessage;
import hexlance.Proto.SeatMessage;
import hexlance.Proto.Update;
import hexlance.Proto.Welcome;
import java.util.List;
import java.util.Vector;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import megamek.MMConstants;
import megamek.client.Client;
import megamek.common.Entity;
import megamek.common.Player;
import megamek.common.Report;
import megamek.common.enums.GamePhase;
import megamek.common.event.GameCFREvent;
import megamek.common.event.GameListenerAdapter;
import megamek.common.net.enums.PacketCommand;
import megamek.common.net.packets.Packet;

/** An ordinary MegaMek client that relays one game to a seat. It runs on the AWT event thread. */
final class SeatClient extends Client {
  private final Consumer<RefereeMessage> seat;
  private final Observer observer = new Observer(game, this::getLocalPlayer);
  private final Lobby lobby;
  private final Turns turns;
  private final String wanted;
  private volatile boolean seated;
  private boolean welcomed;
  private boolean boardSent;
  private boolean over;
  private boolean briefed;
  private boolean newcomer;
  private boolean joining = true;
  private GamePhase lastWithTurns;
  private long lastHeard = System.nanoTime();

  SeatClient(Join join, List<Entity> units, Consumer<RefereeMessage> seat) {
    super(join.name, join.host, join.port);
    this.seat = seat;
    this.wanted = join.name;
    this.lobby = new Lobby(this, join, units);
    this.turns = new Turns(this, observer, seat);
    game.addGameListener(
        new GameListenerAdapter() {
          @Override
          public void gameClientFeedbackRequest(GameCFREvent event) {
            MinorTurns.declineFeedback(SeatClient.this, event);
          }
        });
  }

  /** Whether the server has let us in. */
  boolean isSeated() {
    return seated;
  }

  void fromSeat(SeatMessage message) {
    if (message.answer != null) {
      turns.answered(message.answer);
      lastHeard = System.nanoTime();
    } else if (message.chat != null && message.chat.to != null) {
      sendServerChat(message.chat.to, message.chat.text);
    } else if (message.chat != null) {
      sendChat(message.chat.text);
    }
  }

  /**
   * The server can miss a packet's arrival, and then sleeps until the next. It ignores this one.
   */
  void nudge() {
    if (seated && !over && !turns.isOpen() && System.nanoTime() - lastHeard > 500_000_000L) {
      send(new Packet(PacketCommand.SERVER_GREETING));
    }
  }

  void fail(String text) {
    finish(new RefereeMessage().failure(new Failure().text(text)));
  }

  /** A failure that may have passed by a later attempt. */
  private void lose(String text) {
    finish(new RefereeMessage().failure(new Failure().text(text).passing(true)));
  }

  @Override
  public boolean isBot() {
    return true;
  }

  @Override
  protected void handlePacket(Packet packet) {
    if (over || packet == null) {
      return;
    }
    lastHeard = System.nanoTime();
    if (packet.getCommand() == PacketCommand.ILLEGAL_CLIENT_VERSION) {
      fail(
          String.format(
              "The server runs MegaMek %s, but this install is %s. Both must be the same release",
              packet.getObject(0), MMConstants.VERSION.toString()));
      return;
    }
    super.handlePacket(packet);
    try {
      relay(packet);
    } catch (RuntimeException failure) {
      failure.printStackTrace();
      fail("The bridge could not read the game: " + failure);
    }
  }

  @Override
  public void changePhase(GamePhase phase) {
    turns.phaseChanged();
    lastWithTurns = phase.hasTurns() ? phase : lastWithTurns;
    if (phase.isLounge()) {
      // The base class would load every unit file for the lobby's dialogs.
      game.setPhase(phase);
    } else {
      super.changePhase(phase);
    }
    if (phase.isReport() && !phase.isVictory()) {
      sendDone(true);
    }
  }

  @Override
  protected void disconnected() {
    lose("The MegaMek server closed the connection before the game ended");
  }

  @Override
  protected boolean keepGameLog() {
    return false;
  }

  /** The base class renders reports and unit pictures for a window that we do not have. */
  @Override
  public String receiveReport(Vector<Report> reports) {
    return "";
  }

  @Override
  protected void cacheImgTag(Entity entity) {}

  private void relay(Packet packet) {
    switch (packet.getCommand()) {
      case SERVER_CORRECT_NAME:
        // Only one who takes over no ghost's seat is sent this.
        newcomer = true;
        break;
      case LOCAL_PN:
        seated = true;
        break;
      case CHAT:
        if (welcomed) {
          seat.accept(new RefereeMessage().chat(new Chat().text((String) packet.getObject(0))));
        }
        break;
      case SENDING_BOARD:
        boardSent = false;
        break;
      case CHANGE_HEX:
      case CHANGE_HEXES:
      case BLDG_UPDATE:
      case BLDG_COLLAPSE:
      case SENDING_MINEFIELDS:
      case REVEAL_MINEFIELD:
      case REMOVE_MINEFIELD:
        observer.groundChanged();
        break;
      case SENDING_REPORTS_TACTICAL_GENIUS:
        sendDone(true);
        break;
      case PLAYER_UPDATE:
      case PLAYER_READY:
      case SENDING_ENTITIES:
      case ENTITY_ADD:
        lobby.changed();
        break;
      case PRINCESS_SETTINGS:
        // The last thing that a server tells a newcomer.
        briefed = true;
        break;
      case PHASE_CHANGE:
        joining &= !briefed;
        newcomer &= !game.getPhase().isLounge();
        if (newcomer) {
          refuseSeat();
          return;
        }
        lobby.changed();
        observe();
        break;
      case TURN:
        mendStalePhase();
        observe();
        turns.turnChanged(lastHeard);
        break;
      case END_OF_GAME:
        observe();
        finish(new RefereeMessage().result(Referee.result(game)));
        break;
      default:
        break;
    }
  }

  /**
   * The server briefs a newcomer on one thread while the game goes on in another, so the phase that
   * it names can arrive after a later one. We would then never know our turn.
   */
  private void mendStalePhase() {
    if (joining && lastWithTurns != null && !game.getPhase().hasTurns()) {
      changePhase(lastWithTurns);
    }
  }

  private void refuseSeat() {
    String free =
        game.getPlayersList().stream()
            .filter(Player::isGhost)
            .map(Player::getName)
            .collect(Collectors.joining(", "));
    lose(
        String.format(
            "The game has begun, and has no free seat named \"%s\". Free seats: %s",
            wanted, free.isEmpty() ? "none" : free));
  }

  private Welcome welcome() {
    return new Welcome()
        .protocol(Bridge.PROTOCOL)
        .engine("megamek")
        .release(MMConstants.VERSION.toString())
        .ruleSet(Rules.inForce(game))
        .player(getLocalPlayerNumber());
  }

  private void observe() {
    if (game.getPhase().isLounge() || game.getBoard().getWidth() == 0) {
      return;
    }
    // The rule set is not settled until the lobby closes.
    if (!welcomed) {
      welcomed = true;
      seat.accept(new RefereeMessage().welcome(welcome()));
    }
    if (!boardSent) {
      boardSent = true;
      seat.accept(new RefereeMessage().board(observer.board()));
    }
    Update update = observer.update();
    if (update != null) {
      seat.accept(new RefereeMessage().update(update));
    }
  }

  private void finish(RefereeMessage last) {
    if (!over) {
      over = true;
      seat.accept(last);
      Control.daemon("Leave", this::die);
    }
  }
}
