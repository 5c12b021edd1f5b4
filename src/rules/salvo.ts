import { sum, upTo } from '../game/collections.ts';
import type { Damage, Load } from '../game/design.ts';
import { clusterHits } from './cluster.ts';
import { ROLLS, WAYS } from './dice.ts';

/** One way that an attack can land: the groups of damage, each of which rolls its own location. */
export interface Landing {
  groups: number[];
  chance: number;
}

/** The damage of an attack that hits. */
export class Salvo {
  readonly landings: readonly Landing[];
  readonly mean: number;
  readonly most: number;
  /** The largest group, and the mean number of groups. */
  readonly group: number;
  readonly groups: number;
  readonly #shares = new Map<number, Float64Array>();
  readonly #variants = new Map<string, Salvo>();

  constructor(landings: Landing[]) {
    const total = ({ groups }: Landing): number => sum(groups, (points) => points);
    this.landings = landings;
    this.most = Math.max(...landings.map(total));
    this.mean = sum(landings, (landing) => landing.chance * total(landing));
    this.group = Math.max(1, ...landings.flatMap(({ groups }) => groups));
    this.groups = sum(landings, ({ chance, groups }) => chance * groups.length);
  }

  /** The landing that a draw from 0 to 1 picks. */
  draw(fraction: number): number[] {
    let left = fraction;
    for (const { groups, chance } of this.landings) {
      left -= chance;
      if (left < 0) return groups;
    }
    return this.landings[this.landings.length - 1].groups;
  }

  /** This salvo with each group changed. `name` must tell one change from another. */
  altered(name: string, change: (points: number) => number): Salvo {
    const variant =
      this.#variants.get(name) ??
      salvoOf(this.landings.map(({ groups, chance }) => ({ groups: groups.map(change), chance })));
    this.#variants.set(name, variant);
    return variant;
  }

  /** The chance of each amount of damage, from 0, on a place that each group strikes `ways` in 36. */
  share(ways: number): Float64Array {
    let odds = this.#shares.get(ways);
    if (!odds) {
      odds = this.#spread(ways / 36);
      this.#shares.set(ways, odds);
    }
    return odds;
  }

  #spread(strikes: number): Float64Array {
    const mixture = new Float64Array(this.most + 1);
    for (const { groups, chance } of this.landings) {
      const odds = new Float64Array(this.most + 1);
      odds[0] = 1;
      for (const points of groups) {
        for (let damage = this.most; damage >= 0; damage--) {
          odds[damage] = odds[damage] * (1 - strikes) + (damage >= points ? odds[damage - points] * strikes : 0);
        }
      }
      for (let damage = 0; damage <= this.most; damage++) mixture[damage] += odds[damage] * chance;
    }
    return mixture;
  }
}

const salvos = new Map<string, Salvo>();

function known(key: string, make: () => Landing[]): Salvo {
  const salvo = salvos.get(key) ?? new Salvo(make());
  salvos.set(key, salvo);
  return salvo;
}

/** Equal salvos are one object, so that their tables are worked out once. */
function salvoOf(landings: Landing[]): Salvo {
  const merged = new Map<string, Landing>();
  for (const { groups, chance } of landings) {
    const real = groups.filter((points) => points > 0);
    merged.set(real.join(), { groups: real, chance: chance + (merged.get(real.join())?.chance ?? 0) });
  }
  return known(JSON.stringify([...merged.values()]), () => [...merged.values()]);
}

function inGroups(total: number, group: number): number[] {
  return upTo(Math.ceil(total / group)).map((index) => Math.min(group, total - index * group));
}

/** A sure amount, in groups of a size. */
export function groupedHit(points: number, group: number): Salvo {
  return known(`${points} in ${group}`, () => [{ groups: inGroups(points, Math.max(1, group)), chance: 1 }]);
}

export function singleHit(points: number): Salvo {
  return groupedHit(points, points);
}

function byClusterRoll(key: string, total: (roll: number) => number, group: number): Salvo {
  return known(key, () => [
    ...salvoOf(ROLLS.map((roll) => ({ groups: inGroups(total(roll), group), chance: WAYS[roll] / 36 }))).landings,
  ]);
}

const TROOPER_GROUP = 2;
/** A Streak launcher reads the cluster table as if it had thrown this. */
const STREAK_ROLL = 11;

/** What a salvo depends on, beside its weapon. */
export interface Circumstance {
  range: number;
  /** 0 at short range, to 2 at long. */
  bracket: number;
  /** How many troopers fire it. 1 for any other unit. */
  shooters: number;
  /** Added to the cluster roll. */
  bonus: number;
}

/** Absent for a weapon with a rule of its own. */
export function salvoAt(damage: Damage, { range, bracket, shooters, bonus }: Circumstance): Salvo | undefined {
  const cluster = (rack: number, perHit: number, group: number, added: number, streak = false): Salvo => {
    const total = (roll: number): number =>
      Math.round(perHit * clusterHits(rack, (streak ? STREAK_ROLL : roll) + added));
    return byClusterRoll(`${rack} ${perHit} ${group} ${added} ${streak}`, total, group);
  };
  switch (damage.type) {
    case 'fixed':
    case 'variable': {
      const points =
        damage.type === 'fixed' ? damage.points : damage.byRange[Math.min(range, damage.byRange.length - 1)];
      return shooters > 1 ? cluster(shooters, points, points, 0) : singleHit(points);
    }
    case 'cluster':
      return cluster(damage.rack * shooters, damage.perHit, damage.group, damage.bonus[bracket] + bonus, damage.streak);
    case 'troopers':
      return cluster(shooters, damage.each, TROOPER_GROUP, 0);
    case 'legAttack':
    case 'swarm':
      return singleHit(damage.points);
    default:
      return undefined;
  }
}

/** The troopers that a load kills in a platoon that has cover and no armor. `usual` is its salvo against anything else. */
export function platoonSalvo(
  { damage, againstPlatoon: { points, dice } }: Load,
  usual: Salvo,
  shooters: number,
): Salvo {
  const smallArms = damage.type === 'troopers';
  const bases = smallArms
    ? usual.landings.map(({ groups, chance }) => [sum(groups, (group) => group), chance])
    : [[points, 1]];
  return known(`platoon ${bases} ${dice} ${smallArms ? 0 : shooters}`, () => {
    let totals = new Map(bases.map(([base, chance]) => [base, chance]));
    // Half a die is one die, halved.
    for (let die = 0; die < dice; die++) {
      const next = new Map<number, number>();
      for (const [total, chance] of totals) {
        for (const face of [1, 2, 3, 4, 5, 6].map((pips) => total + pips * Math.min(1, dice)))
          next.set(face, (next.get(face) ?? 0) + chance / 6);
      }
      totals = next;
    }
    // Each suit of a squad that hits does the damage over again.
    const hitters =
      smallArms || shooters === 1
        ? [[1, 1]]
        : ROLLS.map((roll) => [damage.type === 'cluster' ? shooters : clusterHits(shooters, roll), WAYS[roll] / 36]);
    return [
      ...salvoOf(
        [...totals].flatMap(([total, chance]) =>
          hitters.map(([suits, odds]) => ({ groups: [suits * Math.ceil(total)], chance: chance * odds })),
        ),
      ).landings,
    ];
  });
}
