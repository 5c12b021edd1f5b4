package hexlance;

import hexlance.Proto.MoveTimes;
import hexlance.Proto.PrincessSeat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import megamek.client.bot.princess.BehaviorSettings;
import megamek.client.bot.princess.BehaviorSettingsFactory;
import megamek.client.bot.princess.Princess;
import megamek.client.bot.princess.PrincessException;
import megamek.common.EjectedCrew;
import megamek.common.MovePath;

/** The stock Princess, timed as the bridge times a seat: from learning of a turn to the order. */
final class TimedPrincess extends Princess {
  private final List<Double> moveMs = new CopyOnWriteArrayList<>();
  private volatile long turnAt;

  TimedPrincess(PrincessSeat seat, String host, int port) throws PrincessException {
    super(seat.faction, host, port);
    setBehaviorSettings(behavior(seat));
  }

  static BehaviorSettings behavior(PrincessSeat seat) throws PrincessException {
    BehaviorSettingsFactory presets = BehaviorSettingsFactory.getInstance();
    for (String name : presets.getBehaviorNames()) {
      if (name.equalsIgnoreCase(seat.preset)) {
        BehaviorSettings behavior = presets.getBehavior(name).getCopy();
        behavior.setForcedWithdrawal(seat.forcedWithdrawal);
        return behavior;
      }
    }
    throw new IllegalArgumentException(
        String.format(
            "Princess has no preset \"%s\". She has: %s",
            seat.preset, String.join(", ", presets.getBehaviorNames())));
  }

  MoveTimes times() {
    MoveTimes times = new MoveTimes().faction(getName());
    times.ms.addAll(moveMs);
    return times;
  }

  @Override
  protected void changeTurnIndex(int index, int previousPlayer) {
    turnAt = System.nanoTime();
    super.changeTurnIndex(index, previousPlayer);
  }

  @Override
  public void moveEntity(int id, MovePath path) {
    long since = turnAt;
    super.moveEntity(id, path);
    if (!(path.getEntity() instanceof EjectedCrew)) {
      moveMs.add((System.nanoTime() - since) / 1e6);
    }
  }
}
