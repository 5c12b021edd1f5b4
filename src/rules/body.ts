import type { Design } from '../game/design.ts';
import { memo } from '../game/memo.ts';
import type { HitTable, Side } from '../game/request.ts';
import { SIDES } from '../game/request.ts';
import { WAYS } from './dice.ts';

export type PlanName =
  'biped' | 'quad' | 'tripod' | 'protomek' | 'no_turret' | 'one_turret' | 'two_turrets' | 'platoon' | 'squad';

/** One result of a hit location roll. */
export interface HitResult {
  location: number;
  rear: boolean;
  critical: boolean;
  /** It calls for a roll on the motive damage table. */
  motive: boolean;
  /** The other turret, which takes the hit instead on so many faces of a die. */
  twin?: { location: number; faces: number };
  /** In 36. */
  ways: number;
}

/** How a kind of unit is put together, and where hits land on it. */
export interface BodyPlan {
  name: PlanName;
  kind: 'mek' | 'vehicle' | 'platoon' | 'squad';
  /** In the order of the dice: 2 to 12, or 1 to 6. Troops have none. */
  hits: Record<HitTable, Record<Side, HitResult[]>>;
  head?: number;
  /** Right, then left. */
  arms: number[];
  legs: number[];
  /** The right and the left leg that kick. */
  kickingLegs: number[];
}

type Rows = Record<Side, string>;

// As MegaMek resolves them: probes/tables/hit-locations.tsv. A star marks a possible critical hit,
// and a tilde motive damage.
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

/** From the front, both 5 and 9 strike the left side, where the printed table has one on the right. */
const TURRETED: Rows = {
  front: 'FR* FR~ FR~ LS~ FR FR FR LS~ TU TU TU*',
  left: 'LS* LS~ LS~ FR~ LS LS LS* RR~ TU TU TU*',
  right: 'RS* RS~ RS~ FR~ RS RS RS* RR~ TU TU TU*',
  rear: 'RR* RR~ RR~ LS~ RR RR RR RS~ TU TU TU*',
};
const FRONT_TURRET_FACES: Record<Side, number> = { front: 5, left: 3, right: 3, rear: 1 };

/** Punches and kicks use a vehicle's one table. Without a turret, its hits fall on the facing side. */
function vehicleTables(turret: boolean): Record<HitTable, Rows> {
  const row = (text: string): string => (turret ? text : text.replaceAll('TU', text.slice(0, 2)));
  const rows = {
    front: row(TURRETED.front),
    left: row(TURRETED.left),
    right: row(TURRETED.right),
    rear: row(TURRETED.rear),
  };
  return { full: rows, punch: rows, kick: rows };
}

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
        motive: cell.includes('~'),
        twin:
          code === 'TU' && codes.includes('FT')
            ? { location: codes.indexOf('FT'), faces: FRONT_TURRET_FACES[side] }
            : undefined,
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
  return [
    layout,
    {
      name,
      kind: legs.length > 0 ? 'mek' : 'vehicle',
      hits,
      head: find('HD')[0],
      arms: find('RA', 'LA'),
      legs,
      kickingLegs: legs.slice(0, 2),
    },
  ];
}

/** Faces of a die on which a hit on a tripod's legs finds the right, the center and the left one. */
const TRIPOD_LEGS: Record<Side, number[]> = { front: [2, 2, 2], left: [1, 2, 3], right: [3, 2, 1], rear: [2, 2, 2] };

/** A biped's tables, with each hit on a leg shared among three. */
function tripodPlan(): [string, BodyPlan] {
  const [layout, biped] = planOf('tripod', 'HD CT RT LT RA LA RL LL CL', BIPED);
  const [right, left] = biped.legs;
  const legs = [right, left + 1, left];
  const shared = (hit: HitResult, side: Side): HitResult[] =>
    legs.includes(hit.location)
      ? legs.map((location, leg) => ({ ...hit, location, ways: (hit.ways * TRIPOD_LEGS[side][leg]) / 6 }))
      : [hit];
  return [layout, { ...biped, legs, hits: reworked(biped.hits, shared) }];
}

/** One table serves every side and attack. A 3 or an 11 is a near miss, as is a hit on a main gun that it lacks. */
function protoMekPlan(layout: string): [string, BodyPlan] {
  const row = 'MG - RA L T T T L LA - HD';
  const rows = { front: row, left: row, right: row, rear: row };
  const [, plan] = planOf('protomek', layout, { full: rows, punch: rows, kick: rows });
  const hits = reworked(plan.hits, (hit) => (hit.location < 0 ? [] : [hit]));
  return [layout, { ...plan, kind: 'mek', legs: [layout.split(' ').indexOf('L')], hits }];
}

function reworked(hits: BodyPlan['hits'], change: (hit: HitResult, side: Side) => HitResult[]): BodyPlan['hits'] {
  const table = (name: HitTable): Record<Side, HitResult[]> => {
    const [front, left, right, rear] = SIDES.map((side) => hits[name][side].flatMap((hit) => change(hit, side)));
    return { front, left, right, rear };
  };
  return { full: table('full'), punch: table('punch'), kick: table('kick') };
}

function troopPlan(name: 'platoon' | 'squad', layout: string): [string, BodyPlan] {
  const none = { front: [], left: [], right: [], rear: [] };
  return [
    layout,
    { name, kind: name, hits: { full: none, punch: none, kick: none }, arms: [], legs: [], kickingLegs: [] },
  ];
}

const SQUAD_SIZES = [1, 2, 3, 4, 5, 6];
const suits = (size: number): string =>
  SQUAD_SIZES.slice(0, size)
    .map((suit) => `Trooper ${suit}`)
    .join(' ');

const PLANS = new Map([
  planOf('no_turret', 'BD FR RS LS RR', vehicleTables(false)),
  planOf('one_turret', 'BD FR RS LS RR TU', vehicleTables(true)),
  planOf('two_turrets', 'BD FR RS LS RR TU FT', vehicleTables(true)),
  troopPlan('platoon', 'TPRS FGUN'),
  ...SQUAD_SIZES.flatMap((size) => ['Squad', 'Point'].map((unit) => troopPlan('squad', `${unit} ${suits(size)}`))),
  planOf('biped', 'HD CT RT LT RA LA RL LL', BIPED),
  planOf('quad', 'HD CT RT LT FRL FLL RRL RLL', QUAD),
  tripodPlan(),
  ...['BD HD T RA LA L', 'BD HD T RA LA L MG'].map(protoMekPlan),
]);

const known = memo((design: Design) => ({ plan: PLANS.get(design.locations.map(({ code }) => code).join(' ')) }));

/** Matched on the whole list of locations: a VTOL has all of a tank's, and is no tank. */
export function bodyPlan(design: Design): BodyPlan | undefined {
  return known(design).plan;
}
