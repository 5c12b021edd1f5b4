package hexlance;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import megamek.common.EjectedCrew;
import megamek.common.MovePath;

/** Times a bot's moves as the bridge times a seat's: from learning of a turn to the order. */
final class MoveClock {
  final List<Double> moveMs = new CopyOnWriteArrayList<>();
  private volatile long turnAt;

  void turnChanged() {
    turnAt = System.nanoTime();
  }

  void move(MovePath path, Runnable send) {
    long since = turnAt;
    send.run();
    if (!(path.getEntity() instanceof EjectedCrew)) {
      moveMs.add((System.nanoTime() - since) / 1e6);
    }
  }
}
