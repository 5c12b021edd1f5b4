import type { Board } from '../game/board.ts';
import { HexlanceError } from '../game/errors.ts';

/** The numbers that differ between MegaMek's rule sets. The handshake names the set in force. */
export interface RuleSet {
  kick: number;
  punch: number;
  /** For a secondary target in front, and for one elsewhere. */
  secondaryTarget: { front: number; flank: number };
  lowerArmDamaged: number;
  piloting: { gyro: number; hip: number; legActuator: number; legLost: number };
  explosionCrewHits: number;
  /** The heat at which damaged life support costs the pilot one hit, and two. */
  lifeSupportHeat: [number, number];
  standingHeat: number;
}

export const TOTAL_WARFARE: RuleSet = {
  kick: -2,
  punch: 0,
  secondaryTarget: { front: 1, flank: 2 },
  lowerArmDamaged: 1,
  piloting: { gyro: 3, hip: 2, legActuator: 1, legLost: 5 },
  explosionCrewHits: 2,
  lifeSupportHeat: [15, 25],
  standingHeat: 1,
};

const RULE_SETS = new Map([['total_warfare', TOTAL_WARFARE]]);

/** Where a game is played, and by which numbers. */
export interface Field {
  readonly board: Board;
  readonly rules: RuleSet;
}

export function fieldOf({ board, ruleSet }: { board: Board; ruleSet: string }): Field {
  const rules = RULE_SETS.get(ruleSet);
  if (!rules) throw new HexlanceError(`The game uses the rule set "${ruleSet}", which Hexlance does not know`);
  return { board, rules };
}
