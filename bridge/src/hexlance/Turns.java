package hexlance;

import hexlance.Proto.Accepted;
import hexlance.Proto.Answer;
import hexlance.Proto.Phase;
import hexlance.Proto.Reason;
import hexlance.Proto.RefereeMessage;
import hexlance.Proto.Request;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import megamek.client.Client;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.GameTurn;

/** Puts each of our turns to the seat as a request, which stays open until an order is legal. */
final class Turns {
  /** Each request repeats its units' menus, which would otherwise grow as the cube of a force. */
  private static final int MOST_SHOOTERS = 12;

  /** Of a shooter and a target, in one request. MegaMek takes milliseconds over each. */
  private static final int MOST_PAIRS = 144;

  private final Client client;
  private final Observer observer;
  private final Orders orders;
  private final Consumer<RefereeMessage> seat;

  /** Nothing moves or is damaged while attacks are declared, so a menu lasts the phase. */
  private final Map<Integer, Request> menus = new HashMap<>();

  private Request open;
  private long openedAt;
  private int requests;

  Turns(Client client, Observer observer, Consumer<RefereeMessage> seat) {
    this.client = client;
    this.observer = observer;
    this.orders = new Orders(client, observer);
    this.seat = seat;
  }

  boolean isOpen() {
    return open != null;
  }

  void phaseChanged() {
    open = null;
    menus.clear();
  }

  void turnChanged(long now) {
    Game game = client.getGame();
    if (!game.getPhase().hasTurns() || !client.isMyTurn() || isEarly(game)) {
      open = null;
      return;
    }
    if (open != null) {
      return;
    }
    GameTurn turn = client.getMyTurn();
    boolean unitless = MinorTurns.isUnitless(game, turn);
    Phase phase = unitless ? Phase.OTHER : Observer.phase(game.getPhase());
    Request request = new Request().phase(phase);
    for (int passenger : MinorTurns.stranded(turn)) {
      if (game.getEntity(passenger).getOwnerId() == client.getLocalPlayerNumber()) {
        request.stranded(passenger);
      }
    }
    for (Entity entity : game.getEntitiesVector()) {
      if (!unitless && mayAct(game, turn, entity)) {
        if (phase == Phase.FIRING && isFull(game, entity, request.units.size())) {
          break;
        }
        Request menu = menus.computeIfAbsent(entity.getId(), id -> menu(game, entity));
        request.units(entity.getId());
        if (entity.isHidden() && MinorTurns.isPrephase(game)) {
          request.hidden(entity.getId());
        }
        request.zones.addAll(menu.zones);
        request.shots.addAll(menu.shots);
        request.blows.addAll(menu.blows);
      }
    }
    if (unitless || !request.units.isEmpty()) {
      open = request.id(++requests);
      openedAt = now;
      seat.accept(new RefereeMessage().request(request));
    }
  }

  /**
   * Movement may be simultaneous, but the server keeps the turn of one who moves out of order, and
   * can then wait for ever on it.
   */
  private boolean isEarly(Game game) {
    return game.getPhase().isMovement() && client.getMyTurn() != game.getTurn();
  }

  void answered(Answer answer) {
    // The server may have skipped the turn while the seat was thinking.
    if (open == null || answer.request != open.id) {
      return;
    }
    try {
      Entity actor = orders.send(open, answer.order);
      double elapsedMs = (System.nanoTime() - openedAt) / 1e6;
      // In a simultaneous phase our next turn can come before the server's word on this unit.
      if (actor != null && client.getGame().getPhase().isSimultaneous(client.getGame())) {
        actor.setDone(true);
      }
      // A spotter opens new shots to its friends.
      if (answer.order.fire != null && answer.order.fire.spots != null) {
        menus.clear();
      }
      open = null;
      seat.accept(
          new RefereeMessage()
              .accepted(new Accepted().request(answer.request).elapsedMs(elapsedMs)));
    } catch (Refused refused) {
      refuse(refused);
    } catch (RuntimeException failure) {
      failure.printStackTrace();
      refuse(new Refused(Reason.MALFORMED, null, "MegaMek cannot check the order: " + failure));
    }
  }

  private void refuse(Refused refused) {
    seat.accept(new RefereeMessage().refusal(refused.refusal().request(open.id)));
  }

  private static boolean isFull(Game game, Entity next, int shooters) {
    return shooters == MOST_SHOOTERS
        || shooters > 0 && (shooters + 1) * Menus.targets(game, next).size() > MOST_PAIRS;
  }

  private boolean mayAct(Game game, GameTurn turn, Entity entity) {
    return entity.getOwnerId() == client.getLocalPlayerNumber()
        && turn.isValidEntity(entity, game)
        && (!game.getPhase().isDeployment() || entity.shouldDeploy(game.getRoundCount()));
  }

  /** A unit whose menu MegaMek cannot work out still gets its turn, and can pass. */
  private Request menu(Game game, Entity entity) {
    try {
      return Menus.of(game, entity, observer.design(entity));
    } catch (RuntimeException failure) {
      failure.printStackTrace();
      return new Request();
    }
  }
}
