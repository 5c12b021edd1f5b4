package hexlance;

import hexlance.Proto.MoveTimes;
import hexlance.Proto.PrincessSeat;
import megamek.client.bot.princess.BehaviorSettings;
import megamek.client.bot.princess.BehaviorSettingsFactory;
import megamek.client.bot.princess.Princess;
import megamek.client.bot.princess.PrincessException;

/** One of MegaMek's own bots, in a seat of a hosted game. */
final class Opponent {
  private final MoveClock clock = new MoveClock();
  private final Princess bot;

  Opponent(PrincessSeat seat, String host, int port) throws PrincessException {
    bot =
        seat.caspar
            ? Rules.caspar(seat.faction, host, port, clock)
            : new TimedPrincess(seat.faction, host, port, clock);
    Release.startThinking(bot);
    bot.setBehaviorSettings(behavior(seat));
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

  void connect() {
    bot.connect();
  }

  void die() {
    bot.die();
  }

  MoveTimes times() {
    MoveTimes times = new MoveTimes().faction(bot.getName());
    times.ms.addAll(clock.moveMs);
    return times;
  }
}
