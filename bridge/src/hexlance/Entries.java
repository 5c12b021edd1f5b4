package hexlance;

import hexlance.Proto.Deploy;
import hexlance.Proto.Move;
import hexlance.Proto.Reason;
import java.util.Arrays;
import megamek.common.Coords;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.Hex;
import megamek.common.MovePath;
import megamek.common.MovePath.MoveStepType;

/** Walks units onto the board, on a release whose moves can begin with a step that does so. */
final class Entries {
  /** Null before 0.51.01. */
  private static final MoveStepType ENTER =
      Arrays.stream(MoveStepType.values())
          .filter(step -> step.name().equals("DEPLOY"))
          .findAny()
          .orElse(null);

  private Entries() {}

  /** For a unit that has a turn in the movement phase. */
  static boolean mustWalkOn(Entity entity) {
    return ENTER != null && !entity.isDeployed();
  }

  /** Our copy of the unit stands in the entry hex only while its path is made. */
  static MovePath path(Game game, Entity entity, Move move) throws Refused {
    Coords coords = Boards.coords(game.getBoard(), move.entry.hex);
    Hex hex = game.getBoard().getHex(coords);
    if (hex == null) {
      throw new Refused(Reason.DEPLOYMENT, null, "That is outside the deployment zone");
    }
    int before = entity.getElevation();
    int surface = entity.isElevationValid(0, hex) ? 0 : -hex.depth();
    int elevation = Moves.setsOwnElevation(entity) ? before : surface;
    Moves.checkDeployment(
        game,
        entity,
        new Deploy().hex(move.entry.hex).facing(move.entry.facing).elevation(elevation));
    entity.setPosition(coords);
    entity.setElevation(elevation);
    entity.setFacing(move.entry.facing);
    entity.setSecondaryFacing(move.entry.facing, false);
    entity.setDeployed(true);
    try {
      MovePath path = new MovePath(game, entity).addStep(ENTER);
      if (!path.isMoveLegal()) {
        throw new Refused(Reason.DEPLOYMENT, null, "The unit cannot enter there");
      }
      return Moves.follow(game, path, move);
    } finally {
      entity.setDeployed(false);
      entity.setPosition(null);
      entity.setElevation(before);
    }
  }
}
