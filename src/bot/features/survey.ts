import type { Feature } from './feature.ts';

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
