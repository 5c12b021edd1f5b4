package hexlance;

import megamek.client.bot.princess.Princess;
import megamek.common.Game;

/** For the releases before the Core Rules and CASPAR. The host is never asked for either. */
final class Rules {
  private static final String ONLY = "total_warfare";

  private Rules() {}

  static String inForce(Game game) {
    return ONLY;
  }

  static void choose(Game game, String name) {
    if (!name.equals(ONLY)) {
      throw new IllegalArgumentException("This release plays only Total Warfare");
    }
  }

  static Princess caspar(String name, String host, int port, MoveClock clock) {
    throw new IllegalArgumentException("This release has no CASPAR");
  }
}
