import type { Design } from '../game/design.ts';
import { memo } from '../game/memo.ts';
import type { HitTable, Side } from '../game/request.ts';
import { WAYS } from './dice.ts';

export type PlanName = 'biped' | 'quad';

/** One result of a hit location roll. */
export interface HitResult {
  location: number;
  rear: boolean;
  critical: boolean;
  /** In 36. */
  ways: number;
}

/** How a kind of unit is put together, and where hits land on it. */
export interface BodyPlan {
  name: PlanName;
  /** In the order of the dice: 2 to 12, or 1 to 6. */
  hits: Record<HitTable, Record<Side, HitResult[]>>;
  head?: number;
  /** Right, then left. */
  arms: number[];
  legs: number[];
  /** The right and the left leg that kick. */
  kickingLegs: number[];
}

type Rows = Record<Side, string>;

// As MegaMek resolves them: probes/tables/hit-locations.tsv. A star marks a possible critical hit.
const BIPED: Record<HitTable, Rows> = {
  full: {
    front: 'CT* RA RA RL RT CT LT LL LA LA HD',
    left: 'LT* LL LA LA LL LT CT RT RA RL HD',
    right: 'RT* RL RA RA RL RT CT LT LA LL HD',
    rear: 'CT* RA RA RL RT CT LT LL LA LA HD',
  },
  punch: {
    front: 'LA LT CT RT RA HD',
    left: 'LT LT CT LA LA HD',
    right: 'RT RT CT RA RA HD',
    rear: 'LA LT CT RT RA HD',
  },
  kick: {
    front: 'RL RL RL LL LL LL',
    left: 'LL LL LL LL LL LL',
    right: 'RL RL RL RL RL RL',
    rear: 'RL RL RL LL LL LL',
  },
};

const QUAD: Record<HitTable, Rows> = {
  full: {
    front: 'CT* FRL FRL RRL RT CT LT RLL FLL FLL HD',
    left: 'LT* RLL FLL FLL RLL LT CT RT FRL RRL HD',
    right: 'RT* RRL FRL FRL RRL RT CT LT FLL RLL HD',
    rear: 'CT* FRL FRL RRL RT CT LT RLL FLL FLL HD',
  },
  punch: {
    front: 'FLL LT CT RT FRL HD',
    left: 'LT LT CT FLL RLL HD',
    right: 'RT RT CT FRL RRL HD',
    rear: 'RLL LT CT RT RRL HD',
  },
  kick: {
    front: 'FLL FLL FLL FRL FRL FRL',
    left: 'RLL RLL RLL FLL FLL FLL',
    right: 'FRL FRL FRL RRL RRL RRL',
    rear: 'RLL RLL RLL RRL RRL RRL',
  },
};

const HAS_REAR_ARMOR = new Set(['CT', 'RT', 'LT']);

function planOf(name: PlanName, layout: string, tables: Record<HitTable, Rows>): [string, BodyPlan] {
  const codes = layout.split(' ');
  const find = (...wanted: string[]): number[] =>
    wanted.map((code) => codes.indexOf(code)).filter((index) => index >= 0);
  const row = (text: string, side: Side): HitResult[] =>
    text.split(' ').map((cell, index, cells) => {
      const code = cell.replace(/\W/g, '');
      return {
        location: codes.indexOf(code),
        rear: side === 'rear' && HAS_REAR_ARMOR.has(code),
        critical: cell.includes('*'),
        ways: cells.length === 6 ? 6 : WAYS[index + 2],
      };
    });
  const sides = ({ front, left, right, rear }: Rows): Record<Side, HitResult[]> => ({
    front: row(front, 'front'),
    left: row(left, 'left'),
    right: row(right, 'right'),
    rear: row(rear, 'rear'),
  });
  const hits = { full: sides(tables.full), punch: sides(tables.punch), kick: sides(tables.kick) };
  const legs = find('RL', 'LL', 'FRL', 'FLL', 'RRL', 'RLL');
  return [layout, { name, hits, head: find('HD')[0], arms: find('RA', 'LA'), legs, kickingLegs: legs.slice(0, 2) }];
}

const PLANS = new Map([
  planOf('biped', 'HD CT RT LT RA LA RL LL', BIPED),
  planOf('quad', 'HD CT RT LT FRL FLL RRL RLL', QUAD),
]);

const known = memo((design: Design) => ({ plan: PLANS.get(design.locations.map(({ code }) => code).join(' ')) }));

/** Matched on the whole list of locations: a tripod has all of a biped's, and is no biped. */
export function bodyPlan(design: Design): BodyPlan | undefined {
  return known(design).plan;
}
