package hexlance;

import hexlance.Proto.Arrange;
import hexlance.Proto.Fire;
import hexlance.Proto.Gait;
import hexlance.Proto.Phase;
import hexlance.Proto.Pose;
import hexlance.Proto.Position;
import hexlance.Proto.Request;
import hexlance.Proto.Scene;
import hexlance.Proto.Sight;
import hexlance.Proto.SightLine;
import hexlance.Proto.Sights;
import hexlance.Proto.Stage;
import hexlance.Proto.Update;
import hexlance.Proto.Wound;
import java.io.File;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import megamek.common.Compute;
import megamek.common.Configuration;
import megamek.common.Entity;
import megamek.common.EntityMovementType;
import megamek.common.Game;
import megamek.common.HitData;
import megamek.common.LosEffects;
import megamek.common.ToHitData;
import megamek.common.enums.GamePhase;
import megamek.server.GameManager;

/** A real game on a real server, whose crewed and deployed units are posed for a question. */
final class Theatre {
  private static final Map<Gait, EntityMovementType> GAITS =
      Map.of(
          Gait.STILL, EntityMovementType.MOVE_NONE,
          Gait.WALK, EntityMovementType.MOVE_WALK,
          Gait.RUN, EntityMovementType.MOVE_RUN,
          Gait.JUMP, EntityMovementType.MOVE_JUMP,
          Gait.SKID, EntityMovementType.MOVE_SKID);
  private static final Map<Phase, GamePhase> PHASES =
      Map.of(
          Phase.OTHER, GamePhase.END,
          Phase.DEPLOYMENT, GamePhase.DEPLOYMENT,
          Phase.MOVEMENT, GamePhase.MOVEMENT,
          Phase.FIRING, GamePhase.FIRING,
          Phase.PHYSICAL, GamePhase.PHYSICAL);

  final Tallying manager = new Tallying();
  final Game game;
  final Dice dice;
  private final Stage stage;
  private final BoundServer server;
  private final Observer observer;

  Theatre(Stage stage) throws Exception {
    this.stage = stage;
    dice = new Dice(stage.seed);
    Compute.setRNG(dice);
    Configuration.setBoardsDir(new File(stage.boards));
    String loopback = InetAddress.getLoopbackAddress().getHostAddress();
    // The rules that the probes are compared with.
    server =
        BoundServer.stage(
            new File(stage.scenario),
            staged -> Rules.choose(staged, "total_warfare"),
            manager,
            loopback,
            0);
    game = manager.getGame();
    game.setRoundCount(1);
    game.getEntitiesVector().forEach(entity -> entity.newRound(1));
    observer = new Observer(game, () -> null);
  }

  /** The same scenario again, undamaged. */
  Theatre fresh() throws Exception {
    return new Theatre(stage);
  }

  void close() throws InterruptedException {
    server.stop();
  }

  Scene opening() {
    return new Scene().board(observer.board()).update(update());
  }

  Scene arrange(Arrange arrange) throws ReflectiveOperationException {
    game.setPhase(PHASES.get(arrange.phase));
    for (Pose pose : arrange.poses) {
      Entity entity = game.getEntity(pose.unit);
      entity.newRound(1);
      place(entity, pose.position);
      for (Wound wound : pose.wounds) {
        manager.damageEntity(entity, new HitData(wound.location, wound.rear), wound.points);
      }
      entity.applyDamage();
      entity.damageThisPhase = 0;
      entity.engineHitsThisPhase = 0;
      entity.heat = pose.heat;
      entity.setDone(false);
    }
    game.resetPSRs();
    // Which locations are under water depends on where the unit now is.
    for (Pose pose : arrange.poses) {
      Entity entity = game.getEntity(pose.unit);
      manager.doSetLocationsExposure(
          entity, game.getBoard().getHex(entity.getPosition()), false, entity.getElevation());
      entity.applyDamage();
    }
    return new Scene().update(update());
  }

  Sights sights(List<SightLine> lines) {
    Sights sights = new Sights();
    for (SightLine line : lines) {
      Entity from = game.getEntity(line.from.unit);
      Entity to = game.getEntity(line.to.unit);
      place(from, line.from.position);
      place(to, line.to.position);
      LosEffects effects = LosEffects.calculateLOS(game, from, to);
      ToHitData modifiers = effects.losModifiers(game);
      sights.sights(
          Menus.isPossible(modifiers)
              ? new Sight().modifier(modifiers.getValue()).cover(effects.isTargetCover())
              : new Sight());
    }
    return sights;
  }

  Request menu(int unit) {
    Entity entity = game.getEntity(unit);
    return Menus.of(game, entity, observer.design(entity));
  }

  /** Has the server resolve one unit's fire, and stops before any piloting roll. */
  Scene volley(Fire fire) throws Refused, ReflectiveOperationException {
    Entity entity = game.getEntity(fire.unit);
    Attacks.fire(game, entity, observer.design(entity), fire).forEach(game::addAction);
    manager.forget();
    call("resolveOnlyWeaponAttacks");
    call("assignAMS");
    call("handleAttacks");
    Scene scene = new Scene();
    for (Entity unit : game.getEntitiesVector()) {
      while (scene.damageTaken.size() <= unit.getId()) {
        scene.damageTaken(0);
      }
      scene.damageTaken.set(unit.getId(), manager.landedOn(unit));
      unit.applyDamage();
    }
    return scene.update(update());
  }

  /** Runs one of the steps that the server keeps to itself. */
  void call(String step) throws ReflectiveOperationException {
    Object owner = Release.ownerOf(manager, step);
    Class<?> type = owner == manager ? GameManager.class : owner.getClass();
    Method method = type.getDeclaredMethod(step);
    method.setAccessible(true);
    method.invoke(owner);
  }

  private Update update() {
    observer.reread();
    Update update = observer.update();
    return update != null
        ? update
        : new Update().round(game.getRoundCount()).phase(Observer.phase(game.getPhase()));
  }

  private void place(Entity entity, Position position) {
    entity.setDeployed(true);
    entity.setPosition(Boards.coords(game.getBoard(), position.hex));
    entity.setElevation(position.elevation);
    entity.setFacing(position.facing);
    entity.setSecondaryFacing(position.torsoFacing);
    entity.setProne(position.prone);
    entity.setClimbMode(position.climbs);
    entity.moved = GAITS.get(position.gait);
    entity.delta_distance = position.hexesMoved;
    entity.mpUsed = position.mpUsed;
    entity.inReverse = position.reversing;
  }
}
