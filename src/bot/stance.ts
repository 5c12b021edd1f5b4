import type { Board } from '../game/board.ts';
import { FACINGS, type Facing, type Hex, turnBetween } from '../game/hex.ts';
import { heightOf, type Position } from '../game/unit.ts';
import { movementHeat } from '../rules/heat.ts';
import { platoonFrailty } from '../rules/impact.ts';
import type { Ram } from '../rules/rams.ts';
import { isHampered } from '../rules/shots.ts';
import { type Eye, isSubmerged } from '../rules/sight.ts';
import { isInsideBuilding } from '../rules/terrain.ts';
import { defenceModifier, entrenchment, isWading, postureModifier } from '../rules/to-hit.ts';
import type { Fighter } from './fighter.ts';

export const ANY_FACING = 0b111111;

/** By a set of facings * 6 + the one wanted: the nearest in the set. */
const NEAREST = Uint8Array.from({ length: 64 * 6 }, (_, index) => {
  const open = FACINGS.filter((facing) => Math.floor(index / 6) & (1 << facing));
  return open.sort((a, b) => Math.abs(turnBetween(index % 6, a)) - Math.abs(turnBetween(index % 6, b)))[0] ?? 0;
});

/** A fighter at a position, with all that a shot to or from it needs already worked out. */
export class Stance<At extends Position = Position> implements Eye {
  readonly fighter: Fighter;
  readonly at: At;
  readonly hex: Hex;
  readonly elevation: number;
  readonly height: number;
  readonly altitude: number;
  readonly prone: boolean;
  readonly hampered: boolean;
  readonly wading: boolean;
  readonly submerged: boolean;
  /** What its ground and its armor multiply damage by. */
  readonly frailty: number;
  readonly indoors: boolean;
  /** It swarms an enemy, so it cannot be shot at, and goes wherever that enemy does. */
  readonly clings: boolean;
  readonly moveHeat: number;
  /** What its crew, its damage and its move add to its shots. */
  readonly aim: number;
  /** What its move and its hex add to shots at it. */
  readonly defence: number;
  /** Bit n: it may face n. A unit that has yet to move will take the facing that suits it. */
  facings: number;
  /** The attack that it makes by this move, in place of firing. */
  ram?: Ram = undefined;
  /** The passenger that it sets down, and what that is worth. */
  passenger?: number = undefined;
  landing = 0;
  /** What troops that swarm it will cost it after this move. */
  toll = 0;

  constructor(board: Board, fighter: Fighter, at: At) {
    const { unit } = fighter;
    this.fighter = fighter;
    this.at = at;
    this.hex = at.hex;
    this.elevation = at.elevation;
    this.height = heightOf(unit.design, at);
    this.altitude = board.level[at.hex] + at.elevation;
    this.prone = at.prone;
    this.hampered = isHampered(unit, at);
    this.wading = isWading(board, this);
    this.submerged = isSubmerged(board, this);
    this.frailty = fighter.isPlatoon ? platoonFrailty(board, unit, at.hex) : 1;
    this.indoors = isInsideBuilding(board, at.hex, at.elevation);
    this.clings = unit.swarming !== undefined;
    this.moveHeat = movementHeat(unit.design, at);
    this.aim = fighter.marksmanship + postureModifier(unit, at);
    this.defence = defenceModifier(board, unit, at) + entrenchment(board, unit.design, at.hex);
    this.facings = fighter.isTroops ? ANY_FACING : 1 << at.facing;
  }

  /** Where something on a compass bearing lies from its facing, once it has turned as far that way as it may. */
  degreesOff(bearing: number): number {
    const wanted: Facing = (((bearing + 30) / 60) | 0) % 6;
    const degrees = bearing - 60 * NEAREST[this.facings * 6 + wanted];
    return degrees < 0 ? degrees + 360 : degrees;
  }
}
