import { clamp, sum } from '../game/collections.ts';
import type { Damage } from '../game/design.ts';
import { ROLLS, WAYS } from './dice.ts';

// As MegaMek resolves it: probes/tables/cluster-hits.tsv. Rolls 2 to 11; a 12 is as an 11.
// biome-ignore format: a table
const CLUSTER_HITS: Record<number, number[]> = {
  1: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 2: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2], 3: [1, 1, 1, 2, 2, 2, 2, 2, 3, 3],
  4: [1, 2, 2, 2, 2, 3, 3, 3, 3, 4], 5: [1, 2, 2, 3, 3, 3, 3, 4, 4, 5], 6: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6],
  7: [2, 2, 3, 4, 4, 4, 4, 6, 6, 7], 8: [2, 3, 3, 4, 4, 5, 5, 6, 7, 8], 9: [3, 3, 4, 5, 5, 5, 5, 7, 7, 9],
};

/** From 10 up, a row has five values: for 2 or 3, for 4, for 5 to 8, for 9 or 10, and the whole rack. */
// biome-ignore format: a table
const LARGE_RACKS: Record<number, number[]> = {
  10: [3, 4, 6, 8], 11: [4, 5, 7, 9], 12: [4, 5, 8, 10], 13: [4, 5, 8, 11], 14: [5, 6, 9, 11],
  15: [5, 6, 9, 12], 16: [5, 7, 10, 13], 17: [5, 7, 10, 14], 18: [6, 8, 11, 14], 19: [6, 8, 11, 15],
  20: [6, 9, 12, 16], 21: [7, 9, 13, 17], 22: [7, 9, 14, 18], 23: [7, 10, 15, 19], 24: [8, 10, 16, 20],
  25: [8, 10, 16, 21], 26: [9, 11, 17, 21], 27: [9, 11, 17, 22], 28: [9, 11, 17, 23], 29: [10, 12, 18, 23],
  30: [10, 12, 18, 24], 40: [12, 18, 24, 32],
};

export function clusterHits(rack: number, roll: number): number {
  const total = clamp(roll, 2, 12);
  if (rack < 10) return CLUSTER_HITS[rack][Math.min(total, 11) - 2];
  const row = LARGE_RACKS[rack];
  if (row) return total >= 11 ? rack : row[total <= 3 ? 0 : total === 4 ? 1 : total <= 8 ? 2 : 3];
  // MegaMek splits a rack that is off its table.
  const part = rack > 40 ? 40 : 30;
  return clusterHits(part, roll) + clusterHits(rack - part, roll);
}

/** The damage of an attack that hits: some total, which lands in groups. */
export class Salvo {
  /** For each cluster roll from 2 to 12. */
  readonly totals: readonly number[];
  readonly group: number;
  readonly mean: number;
  readonly most: number;
  /** The mean number of groups. */
  readonly groups: number;
  readonly #shares: (Float64Array | undefined)[] = [];

  constructor(totals: number[], group: number) {
    this.totals = totals;
    this.most = Math.max(...totals);
    this.group = Math.max(1, Math.min(group, this.most));
    this.mean = sum(ROLLS, (roll) => WAYS[roll] * totals[roll - 2]) / 36;
    this.groups = sum(ROLLS, (roll) => WAYS[roll] * Math.ceil(totals[roll - 2] / this.group)) / 36;
  }

  /** The groups in which a total lands. */
  split(total: number): number[] {
    const groups = new Array<number>(Math.floor(total / this.group)).fill(this.group);
    return total % this.group > 0 ? [...groups, total % this.group] : groups;
  }

  /** The chance of each amount of damage, from 0, on a place that each group strikes `ways` in 36. */
  share(ways: number): Float64Array {
    this.#shares[ways] ??= this.#spread(ways / 36);
    return this.#shares[ways];
  }

  #spread(chance: number): Float64Array {
    const mixture = new Float64Array(this.most + 1);
    for (const roll of ROLLS) {
      const odds = new Float64Array(this.most + 1);
      odds[0] = 1;
      for (const points of this.split(this.totals[roll - 2])) {
        for (let damage = this.most; damage >= 0; damage--) {
          odds[damage] = odds[damage] * (1 - chance) + (damage >= points ? odds[damage - points] * chance : 0);
        }
      }
      for (let damage = 0; damage <= this.most; damage++) mixture[damage] += (odds[damage] * WAYS[roll]) / 36;
    }
    return mixture;
  }
}

const salvos = new Map<string, Salvo>();

/** Equal salvos are one object, so that their tables are worked out once. */
export function salvoOf(totals: number[], group: number): Salvo {
  const key = `${group} ${totals}`;
  const salvo = salvos.get(key) ?? new Salvo(totals, group);
  salvos.set(key, salvo);
  return salvo;
}

export function singleHit(points: number): Salvo {
  return salvoOf(
    ROLLS.map(() => points),
    points,
  );
}

const TROOPER_GROUP = 2;

/** Absent for a weapon with a rule of its own. `bracket` is 0 at short range, to 2 at long. */
export function salvoAt(damage: Damage, range: number, bracket: number, troopers: number): Salvo | undefined {
  switch (damage.type) {
    case 'fixed':
      return singleHit(damage.points);
    case 'variable':
      return singleHit(damage.byRange[Math.min(range, damage.byRange.length - 1)]);
    case 'cluster': {
      const hits = (roll: number): number =>
        damage.streak ? damage.rack : clusterHits(damage.rack, roll + damage.bonus[bracket]);
      return salvoOf(
        ROLLS.map((roll) => hits(roll) * damage.perHit),
        damage.group,
      );
    }
    case 'troopers':
      return salvoOf(
        ROLLS.map((roll) => Math.round(clusterHits(Math.max(1, troopers), roll) * damage.each)),
        TROOPER_GROUP,
      );
    default:
      return undefined;
  }
}
