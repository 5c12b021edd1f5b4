package hexlance;

import megamek.client.bot.princess.Princess;
import megamek.common.MovePath;

/** The stock Princess, with a clock on the moves. */
final class TimedPrincess extends Princess {
  private final MoveClock clock;

  TimedPrincess(String name, String host, int port, MoveClock clock) {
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
