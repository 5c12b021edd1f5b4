package hexlance;

import megamek.client.bot.caspar.Caspar;
import megamek.common.MovePath;

/** The stock CASPAR, with a clock on the moves. */
final class TimedCaspar extends Caspar {
  private final MoveClock clock;

  TimedCaspar(String name, String host, int port, MoveClock clock) {
    super(name, host, port);
    this.clock = clock;
  }

  @Override
  protected void changeTurnIndex(int index, int previousPlayer) {
    clock.turnChanged();
    super.changeTurnIndex(index, previousPlayer);
  }

  @Override
  public void moveEntity(int id, MovePath path) {
    clock.move(path, () -> super.moveEntity(id, path));
  }
}
