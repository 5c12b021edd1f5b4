package hexlance;

import hexlance.Proto.Chat;
import hexlance.Proto.Failure;
import hexlance.Proto.Join;
import hexlance.Proto.RefereeMessage;
import hexlance.Proto.SeatMessage;
import hexlance.Proto.Update;
import hexlance.Proto.Welcome;
import java.util.Vector;
import java.util.function.Consumer;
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
  private final Observer observer = new Observer(game);
  private final Turns turns;
  private volatile boolean seated;
  private boolean boardSent;
  private boolean over;
  private boolean briefed;
  private boolean joining = true;
  private GamePhase lastWithTurns;
  private long lastHeard = System.nanoTime();

  SeatClient(Join join, Consumer<RefereeMessage> seat) {
    super(join.name, join.host, join.port);
    this.seat = seat;
    this.turns = new Turns(this, observer, seat);
    game.addGameListener(
        new GameListenerAdapter() {
          @Override
          public void gameClientFeedbackRequest(GameCFREvent event) {
            Release.declineFeedback(SeatClient.this, event);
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
    } else if (message.chat != null) {
      sendChat(message.chat.text);
    }
  }

  /** The server can miss a packet's arrival, and then sleeps until the next one. */
  void nudge() {
    if (seated && !over && !turns.isOpen() && System.nanoTime() - lastHeard > 500_000_000L) {
      send(Release.harmlessPacket());
    }
  }

  void fail(String text) {
    finish(new RefereeMessage().failure(new Failure().text(text)));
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
              packet.getObject(0), Release.version()));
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
    fail("The MegaMek server closed the connection before the game ended");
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
      case LOCAL_PN:
        seated = true;
        seat.accept(new RefereeMessage().welcome(welcome()));
        break;
      case CHAT:
        if (seated) {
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
        observer.groundChanged();
        break;
      case SENDING_REPORTS_TACTICAL_GENIUS:
        sendDone(true);
        break;
      case PLAYER_UPDATE:
      case PLAYER_READY:
      case SENDING_ENTITIES:
      case ENTITY_ADD:
        readyInLobby();
        break;
      case PRINCESS_SETTINGS:
        // The last thing that a server tells a newcomer.
        briefed = true;
        break;
      case PHASE_CHANGE:
        joining &= !briefed;
        readyInLobby();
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

  /** Any change in the lobby takes back a player's readiness. */
  private void readyInLobby() {
    Player us = getLocalPlayer();
    if (game.getPhase().isLounge() && us != null && !us.isDone()) {
      us.setDone(true);
      sendDone(true);
    }
  }

  private Welcome welcome() {
    return new Welcome()
        .protocol(Bridge.PROTOCOL)
        .engine("megamek")
        .release(Release.version())
        .ruleSet(Release.ruleSet(game))
        .player(getLocalPlayerNumber());
  }

  private void observe() {
    if (game.getPhase().isLounge() || game.getBoard().getWidth() == 0) {
      return;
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
