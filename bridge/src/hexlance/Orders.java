package hexlance;

import hexlance.Proto.Deploy;
import hexlance.Proto.Design;
import hexlance.Proto.Fire;
import hexlance.Proto.Load;
import hexlance.Proto.Order;
import hexlance.Proto.Phase;
import hexlance.Proto.Reason;
import hexlance.Proto.Request;
import hexlance.Proto.Shot;
import java.util.Vector;
import megamek.client.Client;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.Mounted;
import megamek.common.MovePath;
import megamek.common.actions.EntityAction;
import megamek.common.enums.GamePhase;

/** Sends a seat's order to the server, whole and unchanged, or refuses it. */
final class Orders {
  private final Client client;
  private final Game game;
  private final Observer observer;

  Orders(Client client, Observer observer) {
    this.client = client;
    this.game = client.getGame();
    this.observer = observer;
  }

  /** Returns the unit that acted, or null if the turn was for none. */
  Entity send(Request request, Order order) throws Refused {
    if (order == null) {
      throw new Refused(Reason.MALFORMED, null, "The answer holds no order");
    } else if (order.pass != null && request.units.isEmpty()) {
      MinorTurns.passUnitlessTurn(client);
      return null;
    } else if (order.unload != null
        && !request.stranded.isEmpty()
        && request.stranded.containsAll(order.unload.units)) {
      client.sendUnloadStranded(order.unload.units.stream().mapToInt(Integer::intValue).toArray());
      return null;
    }
    Entity entity;
    if (order.pass != null) {
      entity = actor(request, order.pass.unit);
      pass(entity);
    } else if (order.reveal != null && request.hidden.contains(order.reveal.unit)) {
      entity = actor(request, order.reveal.unit);
      MinorTurns.reveal(client, entity);
    } else if (order.deploy != null && request.phase == Phase.DEPLOYMENT) {
      entity = actor(request, order.deploy.unit);
      deploy(entity, order.deploy);
    } else if (order.move != null && request.phase == Phase.MOVEMENT) {
      entity = actor(request, order.move.unit);
      client.moveEntity(entity.getId(), Moves.path(game, entity, order.move));
    } else if (order.fire != null && request.phase == Phase.FIRING) {
      entity = actor(request, order.fire.unit);
      fire(entity, order.fire);
    } else if (order.strike != null && request.phase == Phase.PHYSICAL) {
      entity = actor(request, order.strike.unit);
      client.sendAttackData(entity.getId(), Attacks.strike(game, entity, order.strike));
    } else {
      throw new Refused(Reason.MALFORMED, null, "That order does not belong to this phase");
    }
    return entity;
  }

  private Entity actor(Request request, Integer unit) throws Refused {
    if (unit == null || !request.units.contains(unit) || game.getEntity(unit) == null) {
      throw new Refused(Reason.MALFORMED, null, "That unit may not act now");
    }
    return game.getEntity(unit);
  }

  private void deploy(Entity entity, Deploy deploy) throws Refused {
    Moves.checkDeployment(game, entity, deploy);
    Release.deploy(client, entity, Boards.coords(game.getBoard(), deploy.hex), deploy);
  }

  private void fire(Entity entity, Fire fire) throws Refused {
    Design design = observer.design(entity);
    Vector<EntityAction> actions = Attacks.fire(game, entity, design, fire);
    for (Shot shot : fire.shots) {
      Load load = Menus.loads(design, shot.weapon).get(shot.load);
      Mounted weapon = entity.getEquipment(shot.weapon);
      if (load.mode != null) {
        client.sendModeChange(entity.getId(), shot.weapon, weapon.setMode(load.mode));
      }
      if (load.ammo != null && Menus.loads(design, shot.weapon).size() > 1) {
        Release.changeAmmo(client, entity, weapon);
      }
    }
    client.sendAttackData(entity.getId(), actions);
  }

  private void pass(Entity entity) {
    GamePhase phase = game.getPhase();
    if (phase.isDeployment()) {
      client.sendDeleteEntity(entity.getId());
    } else if (phase.isMovement()) {
      client.moveEntity(entity.getId(), new MovePath(game, entity));
    } else if (!MinorTurns.passPrephase(client, entity)) {
      client.sendAttackData(entity.getId(), new Vector<>());
    }
  }
}
