package hexlance;

import hexlance.Proto.Move;
import hexlance.Proto.Position;
import hexlance.Proto.Stand;
import hexlance.Proto.Stands;
import hexlance.Proto.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import megamek.common.Entity;
import megamek.common.EntityMovementType;
import megamek.common.Game;
import megamek.common.Hex;
import megamek.common.MovePath;
import megamek.common.MovePath.MoveStepType;
import megamek.common.MoveStep;
import megamek.common.Terrains;

/** Asks MegaMek where a unit's moves lead, and where it could go at all. */
final class Reaches {
  private static final List<Step> WALKING =
      List.of(Step.FORWARD, Step.BACKWARD, Step.LEFT, Step.RIGHT, Step.GET_UP);
  private static final List<Step> SHIFTS =
      List.of(Step.SHIFT_LEFT, Step.SHIFT_RIGHT, Step.SHIFT_BACK_LEFT, Step.SHIFT_BACK_RIGHT);

  private Reaches() {}

  static Stands tryMoves(Game game, List<Move> moves) {
    Stands stands = new Stands();
    for (Move move : moves) {
      try {
        stands.stands(stand(Moves.path(game, game.getEntity(move.unit), move)));
      } catch (Refused refused) {
        stands.stands(new Stand().refusal(refused.refusal()));
      }
    }
    return stands;
  }

  /**
   * An exhaustive search in which MegaMek judges every step, so that it shares nothing with ours.
   */
  static Stands all(Game game, Entity entity) {
    Stands stands = new Stands();
    search(new MovePath(game, entity), stands);
    if (entity.getJumpMP() > 0) {
      search(new MovePath(game, entity).addStep(MoveStepType.START_JUMP), stands);
      entity.setIsJumpingNow(false);
    }
    return stands;
  }

  private static void search(MovePath start, Stands stands) {
    Queue<MovePath> open =
        new PriorityQueue<>(
            Comparator.comparingInt(MovePath::getMpUsed).thenComparingInt(MovePath::length));
    Set<List<Object>> seen = new HashSet<>();
    for (MovePath path = start; path != null; path = open.poll()) {
      MoveStep last = path.getLastStep();
      if (last != null && !seen.add(state(path, last))) {
        continue;
      }
      if (path.isMoveLegal()) {
        stands.stands(stand(path));
      }
      for (Step step : steps(path)) {
        for (MovePath next : extend(path, Moves.STEPS.get(step))) {
          if (next.getLastStep().getMovementType(false) != EntityMovementType.MOVE_ILLEGAL) {
            open.add(next);
          }
        }
      }
    }
  }

  private static List<Object> state(MovePath path, MoveStep last) {
    return List.of(
        path.getFinalCoords(),
        path.getFinalFacing(),
        path.getFinalElevation(),
        path.getFinalProne(),
        path.getStepVector().stream()
            .anyMatch(step -> step.isThisStepBackwards() || step.getElevation() < 0),
        last.isOnlyPavement(),
        last.isHasJustStood());
  }

  private static List<Step> steps(MovePath path) {
    List<Step> steps = new ArrayList<>(WALKING);
    if (!path.getFinalProne()) {
      steps.remove(Step.GET_UP);
    }
    if (path.canShift()) {
      steps.addAll(SHIFTS);
    }
    return steps;
  }

  /** The step as it comes and, near a building, a bridge or ice, in the other climbing mode. */
  private static List<MovePath> extend(MovePath path, MoveStepType step) {
    MovePath plain = path.clone().addStep(step);
    Hex hex = path.getGame().getBoard().getHex(plain.getFinalCoords());
    if (hex == null
        || plain.getFinalCoords().equals(path.getFinalCoords())
        || !hex.containsAnyTerrainOf(Terrains.BUILDING, Terrains.BRIDGE, Terrains.ICE)) {
      return List.of(plain);
    }
    boolean climbing = plain.getLastStep().climbMode();
    MoveStepType toggle = climbing ? MoveStepType.CLIMB_MODE_OFF : MoveStepType.CLIMB_MODE_ON;
    return List.of(plain, path.clone().addStep(toggle).addStep(step));
  }

  private static Stand stand(MovePath path) {
    Entity entity = path.getEntity();
    MoveStep last = path.getLastStep();
    return new Stand()
        .position(
            new Position()
                .hex(Boards.number(path.getGame().getBoard(), path.getFinalCoords()))
                .elevation(path.getFinalElevation())
                .facing(path.getFinalFacing())
                .torsoFacing(path.getFinalFacing())
                .prone(path.getFinalProne())
                .gait(Conditions.gait(last == null ? entity.moved : last.getMovementType(true)))
                .hexesMoved(last == null ? entity.delta_distance : last.getDistance())
                .mpUsed(last == null ? entity.mpUsed : last.getMpUsed()));
  }
}
