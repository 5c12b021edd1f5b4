import type { Board } from '../game/board.ts';
import { clamp, sum } from '../game/collections.ts';
import type { Hex } from '../game/hex.ts';
import type { Fighter } from './fighter.ts';
import type { Friend } from './replies.ts';

/** A unit has no need of company against enemies worth less than this share of itself. */
const EASY_PREY = 0.5;

/** The friends that a unit keeps station with, each by its worth. */
export class Line {
  readonly #board: Board;
  readonly #members: { hex: Hex; share: number }[];
  /** How far the line will be from the enemy. */
  readonly #distance: number;
  /** From 0, where the unit could finish the enemy alone, to 1. */
  readonly #peril: number;

  /** `nearest` gives the distance from a hex to the nearest enemy. A rally point stands for units yet to deploy. */
  constructor(
    board: Board,
    us: Fighter,
    friends: readonly Friend[],
    enemyWorth: number,
    nearest: (hex: Hex) => number,
    rally?: Hex,
  ) {
    const keeping = friends
      // Nothing should wait for a unit that cannot come, or a Mek for men on foot.
      .filter(({ stance: { fighter } }) => us.isTroops || (fighter.pace > 0 && !fighter.isTroops))
      .map(({ stance: { hex, fighter }, certainty }) => ({
        hex,
        worth: fighter.worth,
        toCome: certainty < 1 ? fighter.unit.condition.walk : 0,
      }))
      .concat(rally === undefined ? [] : [{ hex: rally, worth: 1, toCome: 0 }]);
    const total = sum(keeping, ({ worth }) => worth) || 1;
    this.#board = board;
    this.#members = keeping.map(({ hex, worth }) => ({ hex, share: worth / total }));
    this.#distance = sum(keeping, ({ hex, worth, toCome }) => (worth / total) * (nearest(hex) - toCome));
    const odds = enemyWorth / (us.worth || 1);
    this.#peril = keeping.length === 0 ? 0 : clamp(odds - EASY_PREY, 0, 1);
  }

  /** How many hexes ahead of the line a unit is, at some distance from the enemy. */
  lead(nearest: number): number {
    return this.#peril * (this.#distance - nearest);
  }

  /** How far a hex is from the line's units, on average. */
  distanceFrom(hex: Hex): number {
    let apart = 0;
    for (const member of this.#members) apart += member.share * this.#board.distance(hex, member.hex);
    return this.#peril * apart;
  }
}
