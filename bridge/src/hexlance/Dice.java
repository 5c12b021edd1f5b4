package hexlance;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import megamek.common.MMRandom;

/** Seeded dice for MegaMek, whose next throws can be pinned. */
final class Dice extends MMRandom {
  private final Random random;
  private final Deque<Integer> pinned = new ArrayDeque<>();

  Dice(int seed) {
    random = new Random(seed);
  }

  /** Each total, from 2 to 12, is thrown on the next two dice. */
  void pinRolls(int... totals) {
    pinned.clear();
    for (int total : totals) {
      pinned.add(total / 2);
      pinned.add(total - total / 2);
    }
  }

  void pinDie(int face) {
    pinned.clear();
    pinned.add(face);
  }

  @Override
  public int randomInt(int bound) {
    return bound == 6 && !pinned.isEmpty() ? pinned.poll() - 1 : random.nextInt(bound);
  }

  @Override
  public float randomFloat() {
    return random.nextFloat();
  }
}
