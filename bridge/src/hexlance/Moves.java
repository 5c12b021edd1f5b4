package hexlance;

import hexlance.Proto.Deploy;
import hexlance.Proto.Move;
import hexlance.Proto.Reason;
import hexlance.Proto.Step;
import java.util.Map;
import megamek.common.Board;
import megamek.common.Coords;
import megamek.common.Entity;
import megamek.common.EntityMovementMode;
import megamek.common.EntityMovementType;
import megamek.common.Game;
import megamek.common.Mech;
import megamek.common.MovePath;
import megamek.common.MovePath.MoveStepType;
import megamek.common.MoveStep;
import megamek.common.ToHitData;
import megamek.common.actions.ChargeAttackAction;
import megamek.common.actions.DfaAttackAction;

/** Checks moves and deployments. The server would cut a bad move short rather than refuse it. */
final class Moves {
  static final Map<Step, MoveStepType> STEPS =
      Map.ofEntries(
          Map.entry(Step.FORWARD, MoveStepType.FORWARDS),
          Map.entry(Step.BACKWARD, MoveStepType.BACKWARDS),
          Map.entry(Step.LEFT, MoveStepType.TURN_LEFT),
          Map.entry(Step.RIGHT, MoveStepType.TURN_RIGHT),
          Map.entry(Step.CHARGE, MoveStepType.CHARGE),
          Map.entry(Step.DEATH_FROM_ABOVE, MoveStepType.DFA),
          Map.entry(Step.FLEE, MoveStepType.FLEE),
          Map.entry(Step.UNLOAD, MoveStepType.UNLOAD),
          Map.entry(Step.ACCELERATE, MoveStepType.ACC),
          Map.entry(Step.HOVER, MoveStepType.HOVER),
          Map.entry(Step.SHAKE_OFF, MoveStepType.SHAKE_OFF_SWARMERS),
          Map.entry(Step.JUMP, MoveStepType.START_JUMP),
          Map.entry(Step.GET_UP, MoveStepType.GET_UP),
          Map.entry(Step.GO_PRONE, MoveStepType.GO_PRONE),
          Map.entry(Step.CLIMB_ON, MoveStepType.CLIMB_MODE_ON),
          Map.entry(Step.CLIMB_OFF, MoveStepType.CLIMB_MODE_OFF),
          Map.entry(Step.SHIFT_LEFT, MoveStepType.LATERAL_LEFT),
          Map.entry(Step.SHIFT_RIGHT, MoveStepType.LATERAL_RIGHT),
          // MegaMek names a backward shift for the way the unit would turn, not the way it goes.
          Map.entry(Step.SHIFT_BACK_LEFT, MoveStepType.LATERAL_RIGHT_BACKWARDS),
          Map.entry(Step.SHIFT_BACK_RIGHT, MoveStepType.LATERAL_LEFT_BACKWARDS));

  private static final int MAX_STEPS = 200;

  private Moves() {}

  static MovePath path(Game game, Entity entity, Move move) throws Refused {
    if (Entries.mustWalkOn(entity) != (move.entry != null)) {
      throw new Refused(
          Reason.MALFORMED, null, "A move has an entry if its unit must walk on, and only then");
    }
    return move.entry == null
        ? follow(game, new MovePath(game, entity), move)
        : Entries.path(game, entity, move);
  }

  /** Adds a move's steps to the start of a path. */
  static MovePath follow(Game game, MovePath path, Move move) throws Refused {
    Entity entity = path.getEntity();
    if (move.steps.size() > MAX_STEPS || move.steps.lastIndexOf(Step.JUMP) > 0) {
      throw new Refused(Reason.MALFORMED, null, "The path is too long, or jumps after its start");
    }
    try {
      for (int index = 0; index < move.steps.size(); index++) {
        addStep(game, path, move, index);
      }
      checkRam(game, path, move);
    } finally {
      // Compiling a jump leaves this mark on the unit, which would bend the next path.
      entity.setIsJumpingNow(false);
    }
    // A ram has been checked whole, and a unit that leaves the board ends in no hex.
    boolean ends = move.steps.stream().noneMatch(Moves::isRam) && !path.fliesOffBoard();
    if (ends && !path.isMoveLegal()) {
      boolean stacked =
          Release.isStacked(game, entity, path.getFinalCoords(), path.getFinalElevation());
      throw new Refused(
          stacked ? Reason.OCCUPIED : Reason.TERRAIN,
          move.steps.size() - 1,
          "The move may not end in that hex");
    }
    return path;
  }

  /** The server lifts aircraft and floats boats itself. */
  static boolean setsOwnElevation(Entity entity) {
    EntityMovementMode mode = entity.getMovementMode();
    return entity.isAero() || mode.isVTOL() || mode.isWiGE() || entity.isNaval();
  }

  static void checkDeployment(Game game, Entity entity, Deploy deploy) throws Refused {
    Board board = game.getBoard();
    Coords coords = Boards.coords(board, deploy.hex);
    if (deploy.facing < 0 || deploy.facing > 5 || !board.isLegalDeployment(coords, entity)) {
      throw new Refused(Reason.DEPLOYMENT, null, "That is outside the deployment zone");
    }
    if (!entity.isAirborne()
        && (Release.isProhibited(entity, coords, deploy.elevation)
            || !setsOwnElevation(entity)
                && !entity.isElevationValid(deploy.elevation, board.getHex(coords)))) {
      throw new Refused(Reason.DEPLOYMENT, null, "The unit cannot stand there");
    }
    if (Release.isStacked(game, entity, coords, deploy.elevation)) {
      throw new Refused(Reason.DEPLOYMENT, null, "That hex is occupied");
    }
  }

  /** The server lets any unit leave from anywhere, and only MegaMek's own buttons know better. */
  private static MoveStepType exit(Game game, MovePath path, int index, boolean last)
      throws Refused {
    Entity entity = path.getEntity();
    boolean flying = entity.isAero() && entity.isAirborne();
    boolean overEdge =
        !game.getBoard().contains(path.getFinalCoords().translated(path.getFinalFacing()));
    if (!last || !(flying ? overEdge : index == 0 && Release.canFlee(entity))) {
      throw new Refused(Reason.COST, index, "The unit cannot leave the board from there");
    }
    boolean returns = game.getOptions().booleanOption("return_flyover");
    return !flying ? MoveStepType.FLEE : returns ? MoveStepType.RETURN : MoveStepType.OFF;
  }

  private static boolean isRam(Step step) {
    return step == Step.CHARGE || step == Step.DEATH_FROM_ABOVE;
  }

  private static void checkRam(Game game, MovePath path, Move move) throws Refused {
    int last = move.steps.size() - 1;
    if (last < 0 || !isRam(move.steps.get(last))) {
      return;
    }
    Entity entity = path.getEntity();
    Entity target = game.getEntity(move.target);
    ToHitData toHit =
        move.steps.get(last) == Step.CHARGE
            ? new ChargeAttackAction(entity, target).toHit(game, path.clone())
            : DfaAttackAction.toHit(game, entity.getId(), target, path.clone());
    if (!entity.canCharge() || !Menus.isPossible(toHit)) {
      throw new Refused(Reason.ATTACK, last, toHit.getDesc());
    }
  }

  private static void addStep(Game game, MovePath path, Move move, int index) throws Refused {
    Step kind = move.steps.get(index);
    Entity entity = path.getEntity();
    Coords from = path.getFinalCoords();
    int elevation = path.getFinalElevation();
    // MegaMek leaves this check to its own movement buttons.
    if (kind.name().startsWith("SHIFT") && !path.canShift()) {
      throw new Refused(Reason.MALFORMED, index, "The unit cannot shift sideways");
    }
    if (isRam(kind)) {
      Entity target = move.target == null ? null : game.getEntity(move.target);
      if (target == null || target.getPosition() == null || index < move.steps.size() - 1) {
        throw new Refused(Reason.MALFORMED, index, "That step must come last, and have a target");
      }
      path.addStep(STEPS.get(kind), target);
    } else if (kind == Step.UNLOAD) {
      Entity passenger = move.target == null ? null : game.getEntity(move.target);
      if (passenger == null || !entity.getLoadedUnits().contains(passenger)) {
        throw new Refused(Reason.MALFORMED, index, "The unit cannot set that passenger down");
      }
      path.addStep(MoveStepType.UNLOAD, passenger);
    } else if (kind == Step.FLEE) {
      path.addStep(exit(game, path, index, index == move.steps.size() - 1));
      return;
    } else {
      path.addStep(STEPS.get(kind));
    }
    MoveStep step = path.getLastStep();
    if (step.getMovementType(false) != EntityMovementType.MOVE_ILLEGAL) {
      return;
    }
    Coords to = step.getPosition();
    if (!game.getBoard().contains(to)) {
      throw new Refused(Reason.TERRAIN, index, "The step leaves the board");
    }
    boolean mek = entity instanceof Mech;
    if (!path.isJumping()
        && !to.equals(from)
        && (mek && Release.isEnemyIn(game, entity, to, true, true, step.getElevation())
            || !from.equals(entity.getPosition())
                && Release.isEnemyIn(game, entity, from, false, mek, elevation))) {
      throw new Refused(Reason.OCCUPIED, index, "An enemy bars the way");
    }
    // A jump passes over terrain, and an immobile unit is stopped by none.
    if (!path.isJumping()
        && !entity.isImmobile()
        && !step.isMovementPossible(game, from, elevation, path.getCachedEntityState())) {
      throw new Refused(Reason.TERRAIN, index, "The terrain does not allow the step");
    }
    throw new Refused(Reason.COST, index, "The unit cannot afford the step");
  }
}
