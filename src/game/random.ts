import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** A seeded stream of dice and draws. */
export class Random {
  readonly #source: RandomGenerator;

  /** The twister, unlike the xorshift family, gives unrelated streams for neighbouring seeds. */
  constructor(seed: number) {
    this.#source = mersenne(seed);
  }

  /** From 0 to `count` - 1. */
  below(count: number): number {
    return uniformInt(this.#source, 0, count - 1);
  }

  /** In [0, 1). */
  fraction(): number {
    return this.below(2 ** 30) / 2 ** 30;
  }

  /** A seed for a stream of its own. */
  seed(): number {
    return this.below(2 ** 31);
  }

  d6(): number {
    return this.below(6) + 1;
  }

  roll(): number {
    return this.d6() + this.d6();
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }
}
