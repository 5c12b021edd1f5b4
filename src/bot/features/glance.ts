import type { Fighter } from '../fighter.ts';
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
  submerged: boolean;
  /** Hexes to the nearest enemy, and how many fewer that is than our other units have. */
  nearest: number;
  lead: number;
  fighter: Pick<Fighter, 'strength' | 'worth' | 'health'>;
  routeDistance: number;
  /** Rounds of stand-off. */
  impatience: number;
  /** Degrees, from 0 to 180. Absent for troops, who have no front. */
  facingError?: number;
  friendDistance: number;
  whim: number;
  /** The worth of setting down a passenger there. */
  landing: number;
}

/** Hexes behind its line from which a damaged unit is out of the way. */
const REAR_RANK = 4;

export const FALL_RISK: Feature<{ mishapCost: number }> = {
  name: 'fall_risk',
  meaning:
    'The chance of a fall, a skid or another mishap, times what it costs. With the recoil of a ram, and the toll of a swarm that stays on',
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
    meaning:
      'What our side loses beyond what each enemy would do to one of our other units anyway. It is negative where we draw fire from a frailer friend',
    domain: [-6, 6],
    example: 'An enemy that could do 0.1 to us or 0.05 to a friend, and so picks us 16 times in 17: 0.047',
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
    name: 'submerged',
    meaning: "The unit's strength, if it ends under water: safe for a round, but out of the fight and slow to get back",
    domain: [0, 2],
    example: 'A Mek of strength 0.15 in water of depth 2: 0.15',
    requires: 'can_lie_prone',
    measure: ({ prone, submerged, fighter }) =>
      prone === undefined ? undefined : Number(submerged) * fighter.strength,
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
    measure: ({ lead, fighter }) => Math.max(0, lead) * fighter.worth,
  },
  {
    name: 'behind_line',
    meaning: "How many hexes farther we are than they, times the unit's strength",
    domain: [0, 10],
    example: 'A strength of 0.1, 14 hexes away with friends at 10: 0.4',
    measure: ({ lead, fighter }) => Math.max(0, -lead) * fighter.strength,
  },
  {
    name: 'wounded_forward',
    meaning: `The share of armor and structure that the unit has lost, times its worth, times the hexes by which it is not yet ${REAR_RANK} behind our line`,
    domain: [0, 40],
    example: 'An average unit that has lost half, level with its friends: 2',
    measure: ({ lead, fighter }) => (1 - fighter.health) * fighter.worth * Math.max(0, lead + REAR_RANK),
  },
  {
    name: 'in_contact',
    meaning: "The unit's worth, if it ends within 2 hexes of an enemy",
    domain: [0, 4],
    example: 'An average unit, adjacent to an enemy: 1',
    measure: ({ nearest, fighter }) => (nearest <= 2 ? fighter.worth : 0),
  },
  {
    name: 'route_distance',
    meaning:
      'Movement points to the nearest enemy, by the best route for this unit. In a stand-off, to a hex with a shot at one',
    domain: [0, 70_000],
    example: '4 hexes away, with one light woods between: 5',
    measure: ({ routeDistance }) => routeDistance,
  },
  {
    name: 'stand_off',
    meaning: 'Route distance times the rounds of stand-off: see `patience`, `long_game` and `sting`',
    domain: [0, 1_000_000],
    example: '10 points away after 5 quiet rounds: 20',
    measure: ({ routeDistance, impatience }) => routeDistance * impatience,
  },
  {
    name: 'pressed_fire',
    meaning: '`fire_given` times the rounds of stand-off, so that a poor trade comes to beat none',
    domain: [0, 100],
    example: 'Fire worth 0.05 after 4 rounds of stand-off: 0.2',
    measure: ({ bestFire, impatience }) => bestFire * impatience,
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
  {
    name: 'landing',
    meaning: 'The strength of a passenger that is set down, as far as it has cover and an enemy within reach',
    domain: [-1, 1],
    example: 'A platoon of strength 0.06, left in woods 3 hexes from the enemy: 0.06',
    measure: ({ landing }) => landing,
  },
  {
    name: 'whim',
    meaning: 'A fixed scatter by round, unit and hex. The lower difficulties weigh it',
    domain: [0, 1],
    example: 'One hex 0.31, and the next 0.87',
    measure: ({ whim }) => whim,
  },
];
