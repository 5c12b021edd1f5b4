import type { Feature } from './feature.ts';

/** What is quick to learn of a stand, and so is learned of every one. Worth is in average units. */
export interface Glance {
  bestFire: number;
  secondFire: number;
  threat: number;
  addedThreat: number;
  movementModifier: number;
  mishapCost: number;
  prone: boolean;
  routeDistance: number;
  /** Rounds since anything was damaged. */
  lull: number;
  /** Degrees, from 0 to 180. */
  facingError: number;
  friendDistance: number;
}

/** What a closer look adds. Shares are of the enemies, averaged over where each may go. */
export interface Survey {
  shooters: number;
  targets: number;
  behindUs: number;
  behindThem: number;
  overlooked: number;
  /** The mean to-hit modifier from terrain, for the enemies that see us. Absent if none does. */
  cover?: number;
  rangeSpread: number;
  rangeFit: number;
  heightAdvantage: number;
  support: number;
}

/** Rounds that two sides may take to meet before the lull counts as a stand-off. */
const PATIENCE = 3;

export const FALL_RISK: Feature<{ mishapCost: number }> = {
  name: 'fall_risk',
  meaning: 'The chance of a fall, a skid or another mishap, times what it costs',
  domain: [0, 2],
  example: 'Wading needs a 4, and a fall costs 0.12: 3 in 36 of that, or 0.01',
  measure: ({ mishapCost }) => mishapCost,
};

export const GLANCE_FEATURES: readonly Feature<Glance>[] = [
  {
    name: 'fire_given',
    meaning: 'The worth that our fire and kick would wear off the best target',
    domain: [0, 3],
    example: '12 expected points on a unit that loses 0.007 to each: 0.084',
    measure: ({ bestFire }) => bestFire,
  },
  {
    name: 'fire_reserve',
    meaning: 'The same for the second best target, which we would take if the first slips away',
    domain: [0, 3],
    example: 'Only one enemy within reach: 0',
    measure: ({ secondFire }) => secondFire,
  },
  {
    name: 'threat_total',
    meaning: 'The worth that we would lose if every enemy fired at this stand',
    domain: [0, 6],
    example: 'Two enemies that could each wear off 0.05: 0.1',
    measure: ({ threat }) => threat,
  },
  {
    name: 'threat_added',
    meaning: 'The part of that beyond what each enemy could do to one of our other units anyway',
    domain: [0, 6],
    example: 'An enemy that could do 0.08 to us or 0.05 to a friend: 0.03',
    measure: ({ addedThreat }) => addedThreat,
  },
  {
    name: 'level_tmm',
    meaning: 'The target movement modifier that the move earns',
    domain: [0, 7],
    example: 'A jump of 5 hexes: 3',
    measure: ({ movementModifier }) => movementModifier,
  },
  FALL_RISK,
  {
    name: 'ends_prone',
    meaning: '1 if the unit stays on the ground',
    domain: [0, 1],
    example: 'A fallen Mek that does not try to stand: 1',
    measure: ({ prone }) => (prone ? 1 : 0),
  },
  {
    name: 'route_distance',
    meaning: 'Movement points to the nearest enemy, by the best route for this unit',
    domain: [0, 400],
    example: '4 hexes away, with one light woods between: 5',
    measure: ({ routeDistance }) => routeDistance,
  },
  {
    name: 'stand_off',
    meaning: `Route distance times the rounds, past ${PATIENCE}, in which nothing has been damaged`,
    domain: [0, 4000],
    example: '10 points away after 5 quiet rounds: 20',
    measure: ({ routeDistance, lull }) => routeDistance * Math.max(0, lull - PATIENCE),
  },
  {
    name: 'facing_error',
    meaning: 'How far the unit faces from the enemy, the nearer counting more, as a share of a half turn',
    domain: [0, 1],
    example: 'The only enemy lies 60 degrees to the left: 0.33',
    measure: ({ facingError }) => facingError / 180,
  },
  {
    name: 'cohesion',
    meaning: 'Nearness to our other units: 1 beside them, and 0 at a mean distance of 20 hexes',
    domain: [0, 1],
    example: 'Friends 4 and 6 hexes away: 0.75',
    measure: ({ friendDistance }) => 1 - friendDistance / 20,
  },
];

export const SURVEY_FEATURES: readonly Feature<Survey>[] = [
  {
    name: 'los_in',
    meaning: 'The share of enemies that see us and have a shot',
    domain: [0, 1],
    example: 'One of four: 0.25',
    measure: ({ shooters }) => shooters,
  },
  {
    name: 'los_out',
    meaning: 'The share of enemies that we see and have a shot at',
    domain: [0, 1],
    example: 'Three of four: 0.75',
    measure: ({ targets }) => targets,
  },
  {
    name: 'rear_arc_exposure',
    meaning: 'The share of enemies with a shot at our back',
    domain: [0, 1],
    example: 'One of four is behind us, and another has an even chance of getting there: 0.375',
    measure: ({ behindUs }) => behindUs,
  },
  {
    name: 'rear_arc_gain',
    meaning: 'The share of enemies whose backs we have a shot at',
    domain: [0, 1],
    example: 'One of two: 0.5',
    measure: ({ behindThem }) => behindThem,
  },
  {
    name: 'cover_quality',
    meaning: 'What terrain adds to shots at us, over 4. Out of all sight it is one half, as for heavy woods',
    domain: [0, 1],
    example: 'In light woods, with nothing between: 0.25',
    measure: ({ cover }) => (cover ?? 2) / 4,
  },
  {
    name: 'range_spread',
    meaning: 'How unevenly the enemies are distant: the standard deviation, over 10 hexes',
    domain: [0, 1],
    example: 'Enemies at 3 and 11 hexes: 0.4',
    measure: ({ rangeSpread }) => rangeSpread / 10,
  },
  {
    name: 'range_band_fit',
    meaning: 'Our firepower at the range of the nearest enemy, over that at our best range',
    domain: [0, 1],
    example: 'A Mek with only medium lasers, at 10 hexes: 0',
    measure: ({ rangeFit }) => rangeFit,
  },
  {
    name: 'overlook',
    meaning: 'The share of enemies that we see from above',
    domain: [0, 1],
    example: 'On a hill, with two of four in sight below: 0.5',
    measure: ({ overlooked }) => overlooked,
  },
  {
    name: 'elevation_gain',
    meaning: 'Levels that we stand above the enemy, on average',
    domain: [-5, 5],
    example: 'On level 2, against enemies on levels 0 and 1: 1.5',
    measure: ({ heightAdvantage }) => heightAdvantage,
  },
  {
    name: 'friend_support',
    meaning: 'The worth that our other units could wear off our best target',
    domain: [0, 3],
    example: 'Two friends that could each do 0.04 to it: 0.08',
    measure: ({ support }) => support,
  },
];
