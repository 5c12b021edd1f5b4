package hexlance;

import hexlance.Proto.Setting;
import java.util.Collections;
import java.util.Objects;
import megamek.common.BipedMech;
import megamek.common.Entity;
import megamek.common.Game;
import megamek.common.PlanetaryConditions;
import megamek.common.options.IOption;

/** Reads the weather and the game's options. */
final class Settings {
  private static final int COLDEST = -30;
  private static final int HOTTEST = 50;
  private static final int PITCH_BLACK = 3;
  private static final Entity ONLOOKER = new BipedMech();

  private Settings() {}

  static Setting of(Game game) {
    PlanetaryConditions weather = game.getPlanetaryConditions();
    Setting setting =
        new Setting()
            .aim(weather.getLightHitPenalty(true) + weather.getWeatherHitPenalty(ONLOOKER));
    for (IOption option : Collections.list(game.getOptions().getOptions())) {
      // The welcome names the rule set.
      if (!option.getName().equals("rules_system")
          && !Objects.equals(option.getValue(), option.getDefault())) {
        setting.options(option.getName());
      }
    }
    Collections.sort(setting.options);
    if (weather.getGravity() != 1) {
      setting.options("unusual gravity");
    }
    if (weather.getTemperature() < COLDEST || weather.getTemperature() > HOTTEST) {
      setting.options("extreme temperature");
    }
    if (Release.isVacuum(weather)) {
      setting.options("vacuum");
    }
    boolean blind = game.getOptions().booleanOption("double_blind");
    return setting.visualRange(blind ? Integer.valueOf(Release.visualRange(weather)) : null);
  }

  /** The movement points that darkness and fog add to each hex, or null for none. */
  static Integer stepSurcharge(Entity entity) {
    Game game = entity.getGame();
    if (game == null || game.getOptions().booleanOption("no_night_move_pen")) {
      return null;
    }
    PlanetaryConditions weather = game.getPlanetaryConditions();
    // Dusk adds 1 to a shot and nothing to a step. Each darker night adds 1 to both.
    int darkness = Math.max(0, weather.getLightHitPenalty(true) - 1);
    boolean lit = entity.isUsingSearchlight() && darkness < PITCH_BLACK;
    int surcharge = Release.fogCost(weather) + (lit ? 0 : darkness);
    return surcharge > 0 ? Integer.valueOf(surcharge) : null;
  }
}
