import { groupBy, mean, sum } from '../../game/collections.ts';
import type { Fighter } from '../fighter.ts';
import type { Formation, Tactic } from './prospect.ts';

export const OPENINGS: Record<Formation, Tactic> = {
  line: 'engage',
  assault: 'advance',
  fire_support: 'hold',
  striker: 'flank',
  cavalry: 'skirmish',
};

const LANCE = 4;
/** Hexes in a round. */
const FAST = 7;
const SLOW = 3.5;
const LONG_RANGE = 12;
/** The share of its best firepower that a long-ranged force keeps at long range. */
const LONG_RANGED = 0.2;

/** Splits units into forces of about a lance, each of units that can keep up with one another. */
export function lancesOf(fighters: readonly Fighter[]): Fighter[][] {
  const byPace = fighters.toSorted((a, b) => a.pace - b.pace);
  const count = Math.max(1, Math.round(byPace.length / LANCE));
  return [...groupBy(byPace, (fighter) => Math.floor((byPace.indexOf(fighter) * count) / byPace.length)).values()];
}

export function formationOf(fighters: readonly Fighter[]): Formation {
  const pace = mean(fighters, (fighter) => fighter.pace) ?? 0;
  const [far, near] = [
    sum(fighters, ({ firepower }) => firepower.ahead(LONG_RANGE)),
    sum(fighters, ({ firepower }) => firepower.peak()),
  ];
  const reaches = far > LONG_RANGED * near;
  if (pace >= FAST) return reaches ? 'cavalry' : 'striker';
  return reaches ? 'fire_support' : pace <= SLOW ? 'assault' : 'line';
}
