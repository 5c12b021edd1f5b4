package hexlance;

import megamek.client.bot.princess.Princess;
import megamek.common.Game;
import megamek.common.rules.core.CoreRulesManager;

/** For the releases that have the Core Rules and CASPAR. */
final class Rules {
  private static final String OPTION = "rules_system";
  private static final String CORE = "Core Rules";
  private static final String TOTAL_WARFARE = "Total Warfare";

  private Rules() {}

  /** The client's to-hit numbers come from a static manager, which must match the game's option. */
  static String inForce(Game game) {
    String system = game.getOptions().stringOption(OPTION);
    boolean core = system.equals(CORE);
    if (!core && !system.equals(TOTAL_WARFARE)) {
      throw new IllegalStateException("Hexlance does not know the rule set " + system);
    }
    if (core != Game.rulesManager instanceof CoreRulesManager) {
      game.initializeRulesManager(system);
    }
    return core ? "core" : "total_warfare";
  }

  static void choose(Game game, String name) {
    String system = name.equals("core") ? CORE : TOTAL_WARFARE;
    game.getOptions().getOption(OPTION).setValue(system);
    game.initializeRulesManager(system);
  }

  static Princess caspar(String name, String host, int port, MoveClock clock) {
    return new TimedCaspar(name, host, port, clock);
  }
}
