package hexlance;

import hexlance.Proto.Boost;
import hexlance.Proto.Breakdowns;
import hexlance.Proto.Condition;
import hexlance.Proto.Design;
import hexlance.Proto.Gait;
import hexlance.Proto.Heat;
import hexlance.Proto.HeatLevel;
import hexlance.Proto.LocationState;
import hexlance.Proto.Nothing;
import hexlance.Proto.Placement;
import hexlance.Proto.Points;
import hexlance.Proto.Position;
import megamek.common.Board;
import megamek.common.Building;
import megamek.common.Entity;
import megamek.common.EntityMovementType;
import megamek.common.GunEmplacement;
import megamek.common.IAero;
import megamek.common.Mounted;
import megamek.common.Tank;
import megamek.common.enums.MPBoosters;

/** Reads what changes about a unit. */
final class Conditions {
  private Conditions() {}

  /** All but the battle value, which is slow to work out and seldom changes. */
  static Condition of(Entity entity, Design design, Parts parts) {
    Condition condition =
        new Condition()
            .unit(entity.getId())
            .heat(heat(entity))
            .walk(Math.max(0, entity.getWalkMP()))
            .run(Math.max(0, entity.getRunMPwithoutMASC()))
            .jump(Math.max(0, entity.getJumpMP()))
            .crewHits(entity.getCrew().getHits())
            .unconscious(!entity.getCrew().isActive())
            .shutDown(entity.isShutDown())
            .immobile(entity.isImmobile())
            .crippled(entity.isCrippled())
            .stealthy(entity.isStealthActive())
            .boost(boost(entity))
            .stepSurcharge(Settings.stepSurcharge(entity))
            .network(entity.hasC3() || entity.hasC3i() ? entity.getC3NetId() : null)
            .ecm(
                entity.getGame() != null && entity.hasActiveECM() && entity.getECMRange() >= 0
                    ? Integer.valueOf(entity.getECMRange())
                    : null)
            .breakdowns(entity instanceof Tank ? breakdowns((Tank) entity) : null);
    for (int location = 0; location < entity.locations(); location++) {
      condition.locations(location(entity, location));
    }
    condition.partHits.addAll(parts.hits(entity));
    design.bins.forEach(
        bin -> {
          Mounted mount = entity.getEquipment(bin.mount);
          condition.shots(mount.isAmmoUsable() ? mount.getUsableShotsLeft() : 0);
        });
    design.weapons.forEach(
        weapon -> {
          Mounted mount = entity.getEquipment(weapon.mount);
          if (mount.isInoperable() || mount.isJammed()) {
            condition.deadWeapons(weapon.mount);
          }
        });
    return condition;
  }

  static Placement placement(Entity entity, Board board) {
    boolean onBoard =
        entity.isDeployed()
            && !entity.isOffBoard()
            && entity.getPosition() != null
            && board.contains(entity.getPosition());
    return new Placement()
        .unit(entity.getId())
        .position(onBoard ? position(entity, board) : null)
        .done(entity.isDone())
        .canFall(entity.canFall())
        .carrier(unit(entity.getTransportId()))
        .swarming(unit(entity.getSwarmTargetId()));
  }

  /** A gun emplacement stands or falls with its building. Null for any other unit. */
  static Integer foundation(Entity entity) {
    boolean emplaced =
        entity instanceof GunEmplacement
            && entity.getGame() != null
            && entity.getPosition() != null;
    Building building =
        emplaced ? entity.getGame().getBoard().getBuildingAt(entity.getPosition()) : null;
    return building == null
        ? null
        : Integer.valueOf(Math.max(1, building.getCurrentCF(entity.getPosition())));
  }

  private static Integer unit(int id) {
    return id == Entity.NONE ? null : Integer.valueOf(id);
  }

  static Gait gait(EntityMovementType type) {
    switch (type) {
      case MOVE_WALK:
      case MOVE_VTOL_WALK:
      case MOVE_CAREFUL_STAND:
        return Gait.WALK;
      case MOVE_RUN:
      case MOVE_VTOL_RUN:
      case MOVE_SPRINT:
      case MOVE_VTOL_SPRINT:
        return Gait.RUN;
      case MOVE_JUMP:
        return Gait.JUMP;
      case MOVE_SKID:
        return Gait.SKID;
      default:
        return Gait.STILL;
    }
  }

  private static Position position(Entity entity, Board board) {
    return new Position()
        .hex(Boards.number(board, entity.getPosition()))
        .elevation(entity.isAirborne() ? 0 : entity.getElevation())
        .facing(Math.max(0, entity.getFacing()))
        .torsoFacing(Math.max(0, entity.getSecondaryFacing()))
        .prone(entity.isProne())
        .gait(gait(entity.moved))
        .hexesMoved(Math.max(0, entity.delta_distance))
        .mpUsed(Math.max(0, entity.mpUsed))
        .reversing(entity.inReverse || entity.getMovedBackwards())
        .climbs(entity.climbMode())
        .stuck(entity.isStuck())
        .velocity(
            entity.isAero() && entity.isAirborne()
                ? Integer.valueOf(((IAero) entity).getCurrentVelocity())
                : null)
        .engaged(entity.hasDisplacementAttack() || entity.isTargetOfDisplacementAttack())
        .airborne(entity.isAirborne() || entity.isAirborneVTOLorWIGE());
  }

  private static Boost boost(Entity entity) {
    MPBoosters boosters = entity.getArmedMPBoosters();
    if (boosters.isNone() || entity.getRunMP() <= entity.getRunMPwithoutMASC()) {
      return null;
    }
    int masc = boosters.hasMASC() ? entity.getMASCTarget() : 0;
    int supercharger = boosters.hasSupercharger() ? entity.getSuperchargerTarget() : 0;
    return new Boost().run(entity.getRunMP()).needs(Math.max(masc, supercharger));
  }

  private static Breakdowns breakdowns(Tank tank) {
    Breakdowns breakdowns =
        new Breakdowns()
            .sensorHits(tank.getSensorHits())
            .driverHit(tank.isDriverHit())
            .commanderHit(tank.isCommanderHit())
            .engineHit(tank.isEngineHit())
            .turretLocked(!tank.hasNoTurret() && !tank.canChangeSecondaryFacing())
            .stunned(tank.getStunnedTurns() > 0)
            .steering(tank.getMotivePenalty());
    for (int location = 0; location < tank.locations(); location++) {
      if (tank.isStabiliserHit(location)) {
        breakdowns.stabilizersLost(location);
      }
    }
    return breakdowns;
  }

  private static Heat heat(Entity entity) {
    return entity.tracksHeat()
        ? new Heat().scale(new HeatLevel().level(entity.heat).sinks(entity.getHeatCapacity()))
        : new Heat().none(new Nothing());
  }

  private static LocationState location(Entity entity, int location) {
    if (foundation(entity) != null) {
      return new LocationState().intact(new Points().structure(foundation(entity)));
    }
    if (entity.isLocationBad(location) || entity.isLocationDoomed(location)) {
      return new LocationState().destroyed(new Nothing());
    }
    Points points =
        new Points()
            .armor(Math.max(0, entity.getArmor(location)))
            .structure(Math.max(0, entity.getInternal(location)));
    if (entity.hasRearArmor(location)) {
      points.rearArmor(Math.max(0, entity.getArmor(location, true)));
    }
    return new LocationState().intact(points);
  }
}
