import type { Feature } from './feature.ts';

/** What is quick to learn of a stand, and so is learned of every one. Worth is in average units. */
export interface Glance {
  bestFire: number;
  secondFire: number;
  threat: number;
  addedThreat: number;
  movementModifier: number;
  mishapCost: number;
  /** Absent for a unit that cannot fall. */
  prone?: boolean;
  /** Hexes to the nearest enemy, and how many fewer that is than our other units have. */
  nearest: number;
  lead: number;
  strength: number;
  worth: number;
  routeDistance: number;
  /** Rounds since anything was damaged, or more in a long game. */
  lull: number;
  /** Degrees, from 0 to 180. Absent for troops, who have no front. */
  facingError?: number;
  friendDistance: number;
}

/** What a closer look adds. Shares are of the enemies, averaged over where each may go. */
export interface Survey {
  shooters: number;
  targets: number;
  behindUs?: number;
  behindThem: number;
  overlooked: number;
  /** The mean to-hit modifier from terrain, for the enemies that see us. Absent if none does. */
  cover?: number;
  rangeSpread: number;
  rangeFit: number;
  heightAdvantage: number;
  support: number;
  fireAhead: number;
  threatAhead: number;
  flankThreat?: number;
  room: number;
}

/** Rounds that two sides may take to meet before the lull counts as a stand-off. */
const PATIENCE = 3;

export const FALL_RISK: Feature<{ mishapCost: number }> = {
  name: 'fall_risk',
  meaning: 'The chance of a fall, a skid or another mishap, times what it costs. For a ram, with its recoil',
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
    requires: 'can_lie_prone',
    measure: ({ prone }) => (prone === undefined ? undefined : Number(prone)),
  },
  {
    name: 'can_lie_prone',
    meaning: '1 for a Mek',
    domain: [0, 1],
    example: 'A tank: 0',
    measure: ({ prone }) => Number(prone !== undefined),
  },
  {
    name: 'ahead_of_line',
    meaning:
      "How many hexes nearer to the enemy we are than our line, times the unit's worth. It fades against a weak enemy",
    domain: [0, 40],
    example: 'An average unit 6 hexes from the enemy, with its friends at 10: 4',
    measure: ({ lead, worth }) => Math.max(0, lead) * worth,
  },
  {
    name: 'behind_line',
    meaning: "How many hexes farther we are than they, times the unit's strength",
    domain: [0, 10],
    example: 'A strength of 0.1, 14 hexes away with friends at 10: 0.4',
    measure: ({ lead, strength }) => Math.max(0, -lead) * strength,
  },
  {
    name: 'in_contact',
    meaning: "The unit's worth, if it ends within 2 hexes of an enemy",
    domain: [0, 4],
    example: 'An average unit, adjacent to an enemy: 1',
    measure: ({ nearest, worth }) => (nearest <= 2 ? worth : 0),
  },
  {
    name: 'route_distance',
    meaning: 'Movement points to the nearest enemy, by the best route for this unit',
    domain: [0, 20_000],
    example: '4 hexes away, with one light woods between: 5',
    measure: ({ routeDistance }) => routeDistance,
  },
  {
    name: 'stand_off',
    meaning: `Route distance times the rounds, past ${PATIENCE}, in which nothing has been damaged. From round 18 it grows regardless`,
    domain: [0, 1_000_000],
    example: '10 points away after 5 quiet rounds: 20',
    measure: ({ routeDistance, lull }) => routeDistance * Math.max(0, lull - PATIENCE),
  },
  {
    name: 'facing_error',
    meaning: 'How far the unit faces from the enemy, the nearer counting more, as a share of a half turn',
    domain: [0, 1],
    example: 'The only enemy lies 60 degrees to the left: 0.33',
    requires: 'has_front',
    measure: ({ facingError }) => (facingError === undefined ? undefined : facingError / 180),
  },
  {
    name: 'has_front',
    meaning: '1 for a unit whose facing matters',
    domain: [0, 1],
    example: 'A Mek: 1. A platoon: 0',
    measure: ({ facingError }) => Number(facingError !== undefined),
  },
  {
    name: 'cohesion',
    meaning: 'Nearness to our line: 1 beside it, and 0 at a mean distance of 20 hexes. It is 1 against a weak enemy',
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
    requires: 'has_front',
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
  {
    name: 'fire_ahead',
    meaning: 'The worth that we could wear off the best target next round, at the range to which both would close',
    domain: [0, 3],
    example: 'Only medium lasers, and the enemy 20 hexes off: 0',
    measure: ({ fireAhead }) => fireAhead,
  },
  {
    name: 'threat_ahead',
    meaning: 'The same for all their fire at us, over the root of our number of units',
    domain: [0, 6],
    example: 'Two enemies that could each do 0.05, and four of us: 0.05',
    measure: ({ threatAhead }) => threatAhead,
  },
  {
    name: 'flank_threat',
    meaning: 'What the enemies that can get behind us next round would gain by it',
    domain: [0, 3],
    example: 'With our back to the edge of the board: 0',
    requires: 'has_front',
    measure: ({ flankThreat }) => flankThreat,
  },
  {
    name: 'room_ahead',
    meaning:
      'How cheaply the unit can move off next round: one over the cost of the hexes ahead, the middle one counting twice',
    domain: [0, 1],
    example: 'Light woods straight ahead, and clear ground to each side: 0.75',
    measure: ({ room }) => room,
  },
];
