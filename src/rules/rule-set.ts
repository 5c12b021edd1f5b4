import type { Board } from '../game/board.ts';
import { HexlanceError } from '../game/errors.ts';
import type { RuleSetName } from '../game/scenario.ts';
import type { Unit } from '../game/unit.ts';

/** What differs between MegaMek's rule sets. The handshake names the set in force. */
export interface RuleSet {
  name: RuleSetName;
  kick: number;
  punch: number;
  /** A club that lands calls for a piloting roll, as a kick does. */
  clubsTopple: boolean;
  /** A point for so many tons, times the hexes run, or times one more than their movement modifier. */
  charge: { tonsPerPoint: number; by: 'hexes' | 'modifier'; missDisplaces: boolean };
  /** Added to the attacker's piloting roll after a death from above that hits. */
  deathFromAboveRoll: number;
  /** For a secondary target in front, and for one elsewhere. */
  secondaryTarget: { front: number; flank: number };
  lowerArmDamaged: number;
  armsToFireProne: 1 | 2;
  ultrasJam: boolean;
  /** A Mek's autocannon shrugs off its first critical hit. */
  toughAutocannons: boolean;
  /** An MRM is inaccurate on its roll to hit, or on the cluster table. */
  mrmPenalty: 'to_hit' | 'cluster';
  /** A flamer heats a Mek as well as damaging it. */
  flamersHeat: boolean;
  piloting: {
    gyro: number;
    hip: number;
    legActuator: number;
    foot: number;
    legLost: number;
    /** By legs lost. With more gone, a quad cannot stand. */
    quad: number[];
    standingUp: number;
  };
  /** A hip hit halves the speed and masks the actuators below it, or else costs a point like any of them. */
  hipsHalve: boolean;
  /** What damaged actuators always leave of a Mek's walk. */
  leastWalk: number;
  /** A Mek short of a leg may run, but must roll for any move to another hex. */
  runsOnOneLeg: boolean;
  fallsTurn: boolean;
  /** Damage and the cause of a fall make it harder for the pilot to avoid injury. */
  injuryRollModified: boolean;
  meksSkid: boolean;
  /** A Mek may run into water, and rolls for it only if it does not walk. */
  meksFord: boolean;
  /** What water of depth 2 or more adds to a Mek's step. */
  deepWater: number;
  /** A Mek with sound legs may change level while it backs. */
  backsOverLevels: boolean;
  /** The most that an explosion does inside a Mek, and the most armor that it blows off past CASE. */
  explosionCap?: { bare: number; cased: number; casedArmor: number };
  explosionCrewHits: number;
  /** One roll for each hit, or only the hardest of a phase. */
  consciousnessRolls: 'each' | 'hardest';
  /** The heat at which damaged life support costs the pilot one hit, and two. */
  lifeSupportHeat: [number, number];
  /** When the larger side takes its extra turns. */
  extraTurns: 'late' | 'early';
  immobileTakeTurns: boolean;
  /** Units with an edge enter in the movement phase, in place of deploying. */
  walkOn: boolean;
}

export const TOTAL_WARFARE: RuleSet = {
  name: 'total_warfare',
  kick: -2,
  punch: 0,
  clubsTopple: false,
  charge: { tonsPerPoint: 10, by: 'hexes', missDisplaces: true },
  deathFromAboveRoll: 4,
  secondaryTarget: { front: 1, flank: 2 },
  lowerArmDamaged: 1,
  armsToFireProne: 2,
  ultrasJam: true,
  toughAutocannons: false,
  mrmPenalty: 'to_hit',
  flamersHeat: false,
  piloting: { gyro: 3, hip: 2, legActuator: 1, foot: 1, legLost: 5, quad: [-2, 0, 5], standingUp: 0 },
  hipsHalve: true,
  leastWalk: 0,
  runsOnOneLeg: false,
  fallsTurn: true,
  injuryRollModified: true,
  meksSkid: true,
  meksFord: false,
  deepWater: 3,
  backsOverLevels: false,
  explosionCap: undefined,
  explosionCrewHits: 2,
  consciousnessRolls: 'each',
  lifeSupportHeat: [15, 25],
  extraTurns: 'late',
  immobileTakeTurns: true,
  walkOn: false,
};

/** From MegaMek's source, and not checked against a running MegaMek: see docs/releases.md. */
export const CORE: RuleSet = {
  name: 'core',
  kick: -1,
  punch: -1,
  clubsTopple: true,
  charge: { tonsPerPoint: 5, by: 'modifier', missDisplaces: false },
  deathFromAboveRoll: 2,
  secondaryTarget: { front: 1, flank: 1 },
  lowerArmDamaged: 0,
  armsToFireProne: 1,
  ultrasJam: false,
  toughAutocannons: true,
  mrmPenalty: 'cluster',
  flamersHeat: true,
  piloting: { gyro: 2, hip: 1, legActuator: 1, foot: 0, legLost: 4, quad: [-2, 1, 2, 4], standingUp: -1 },
  hipsHalve: false,
  leastWalk: 1,
  runsOnOneLeg: true,
  fallsTurn: false,
  injuryRollModified: false,
  meksSkid: false,
  meksFord: true,
  deepWater: 2,
  backsOverLevels: true,
  explosionCap: { bare: 20, cased: 10, casedArmor: 10 },
  explosionCrewHits: 1,
  consciousnessRolls: 'hardest',
  lifeSupportHeat: [10, 20],
  extraTurns: 'early',
  immobileTakeTurns: false,
  walkOn: true,
};

const RULE_SETS = new Map<string, RuleSet>([TOTAL_WARFARE, CORE].map((rules) => [rules.name, rules]));

/** Where a game is played, and by which numbers. */
export interface Field {
  readonly board: Board;
  readonly rules: RuleSet;
}

/** The rules of a game, or of the game that a unit is in. */
export function rulesOf({ ruleSet = TOTAL_WARFARE.name }: Pick<Unit, 'ruleSet'>): RuleSet {
  const rules = RULE_SETS.get(ruleSet);
  if (!rules) throw new HexlanceError(`The game uses the rule set "${ruleSet}", which Hexlance does not know`);
  return rules;
}

export function fieldOf(game: { board: Board; ruleSet: string }): Field {
  return { board: game.board, rules: rulesOf(game) };
}
