package hexlance;

import hexlance.Proto.Blow;
import hexlance.Proto.BlowKind;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.Mounted;
import megamek.common.TargetRoll;
import megamek.common.ToHitData;
import megamek.common.actions.BrushOffAttackAction;
import megamek.common.actions.ClubAttackAction;
import megamek.common.actions.EntityAction;
import megamek.common.actions.KickAttackAction;
import megamek.common.actions.PunchAttackAction;
import megamek.common.actions.PushAttackAction;

/** Turns a physical attack into MegaMek's action for it, with its roll and damage. */
final class Blows {
  static final class Attempt {
    final EntityAction action;
    final ToHitData toHit;
    final int damage;

    Attempt(EntityAction action, ToHitData toHit, int damage) {
      this.action = action;
      this.toHit = toHit;
      this.damage = damage;
    }
  }

  private Blows() {}

  static Attempt attempt(Game game, Entity entity, Entity target, Blow blow) {
    int id = entity.getId();
    int type = target.getTargetType();
    boolean infantry = target.isConventionalInfantry();
    switch (blow.kind) {
      case LEFT_PUNCH:
      case RIGHT_PUNCH:
        int arm =
            blow.kind == BlowKind.LEFT_PUNCH ? PunchAttackAction.LEFT : PunchAttackAction.RIGHT;
        PunchAttackAction punch = punch(entity, target, arm);
        return new Attempt(
            punch, punch.toHit(game), PunchAttackAction.getDamageFor(entity, arm, infantry, false));
      case LEFT_KICK:
      case RIGHT_KICK:
        int leg = blow.kind == BlowKind.LEFT_KICK ? KickAttackAction.LEFT : KickAttackAction.RIGHT;
        KickAttackAction kick = new KickAttackAction(id, type, target.getId(), leg);
        return new Attempt(
            kick, kick.toHit(game), KickAttackAction.getDamageFor(entity, leg, infantry));
      case LEFT_BRUSH:
      case RIGHT_BRUSH:
        int hand =
            blow.kind == BlowKind.LEFT_BRUSH
                ? BrushOffAttackAction.LEFT
                : BrushOffAttackAction.RIGHT;
        BrushOffAttackAction brush = new BrushOffAttackAction(id, type, target.getId(), hand);
        return new Attempt(
            brush, brush.toHit(game), BrushOffAttackAction.getDamageFor(entity, hand));
      case CLUB:
        Mounted named = blow.mount == null ? null : entity.getEquipment(blow.mount);
        var mount = entity.getClubs().stream().filter(held -> held == named).findAny().orElse(null);
        if (mount == null) {
          return new Attempt(null, new ToHitData(TargetRoll.IMPOSSIBLE, "No such club"), 0);
        }
        ClubAttackAction club =
            new ClubAttackAction(id, type, target.getId(), mount, ToHitData.HIT_NORMAL, false);
        return new Attempt(
            club, club.toHit(game), ClubAttackAction.getDamageFor(entity, mount, infantry, false));
      default:
        PushAttackAction push =
            new PushAttackAction(id, type, target.getId(), target.getPosition());
        return new Attempt(push, push.toHit(game), 0);
    }
  }

  static PunchAttackAction punch(Entity entity, Entity target, int arm) {
    return new PunchAttackAction(
        entity.getId(), target.getTargetType(), target.getId(), arm, false, false, false);
  }
}
