import type { Board } from '../game/board.ts';
import { type Hex, OFF_BOARD } from '../game/hex.ts';
import { memo } from '../game/memo.ts';
import { type SightLine, sightLine } from './sight-line.ts';
import { isInsideBuilding } from './terrain.ts';

/** A line of sight packed in a byte: its to-hit modifier, and these flags. */
export type Sight = number;
export const MODIFIER = 15;
export const TARGET_COVER = 16;
/** Weapons in the attacker's legs are masked. */
export const ATTACKER_COVER = 32;
export const BLOCKED = 64;
const KNOWN = 128;

/** One end of a line of sight. */
export interface Eye {
  hex: Hex;
  elevation: number;
  /** Levels above its feet. Only something tall can take partial cover. */
  height: number;
}

/** What lies along some hexes of a line. */
class Obstruction {
  blocked = false;
  /** Woods and smoke, light counting 1 and heavy 2. */
  density = 0;
  fields = 0;
  industry = 0;
  rooms = 0;
  cover = 0;

  add(other: Obstruction): void {
    this.blocked ||= other.blocked;
    this.density += other.density;
    this.fields += other.fields;
    this.industry += other.industry;
    this.rooms += other.rooms;
    this.cover |= other.cover;
  }

  /** BLOCKED counts as worse than any modifier. */
  modifier(): number {
    if (this.blocked || this.density > 2 || this.fields > 5 || this.industry > 2 || this.rooms > 2) return BLOCKED;
    return this.density + (this.fields >> 1) + this.industry + this.rooms + (this.cover & TARGET_COVER ? 1 : 0);
  }
}

/** One look from an attacker to a target. */
class Look {
  readonly #board: Board;
  readonly #from: Eye;
  readonly #to: Eye;
  readonly #fromTop: number;
  readonly #toTop: number;
  readonly #underwater: boolean;
  /** The building that both are inside, for as long as the line stays within it. */
  #within = 0;

  constructor(board: Board, from: Eye, to: Eye, underwater = isSubmerged(board, from) || isSubmerged(board, to)) {
    this.#board = board;
    this.#from = from;
    this.#to = to;
    this.#fromTop = board.level[from.hex] + from.elevation + from.height;
    this.#toTop = board.level[to.hex] + to.elevation + to.height;
    this.#underwater = underwater;
  }

  sight(): Sight {
    const [board, from, to] = [this.#board, this.#from, this.#to];
    if (this.#underwater && !(isWet(board, from) && isWet(board, to))) return BLOCKED;
    const total = new Obstruction();
    if (
      isInsideBuilding(board, from.hex, from.elevation + from.height) &&
      isInsideBuilding(board, to.hex, to.elevation + to.height)
    ) {
      this.#within = board.buildingId[from.hex];
      total.rooms = Math.abs(this.#fromTop - from.height - this.#toTop + to.height);
    }
    const divided = board.bearing(from.hex, to.hex) % 60 === 30;
    const line = this.line(divided);
    const last = line.q.length - 1;
    for (let index = divided ? 3 : 1; index < (divided ? last - 1 : last) && !total.blocked; index += divided ? 3 : 1) {
      this.#within = this.cross(line, index, total) ? this.#within : 0;
    }
    if (divided && total.modifier() !== BLOCKED) total.add(this.#worseSide(line));
    const modifier = total.modifier();
    return modifier === BLOCKED ? BLOCKED : modifier | total.cover;
  }

  line(divided: boolean): SightLine {
    const { q, r } = this.#board;
    return sightLine(q[this.#to.hex] - q[this.#from.hex], r[this.#to.hex] - r[this.#from.hex], divided);
  }

  /** Adds one hex of the line, and says whether it is part of the building that both are in. */
  cross(line: SightLine, index: number, into: Obstruction): boolean {
    const [board, from, to] = [this.#board, this.#from, this.#to];
    const hex = board.at(board.q[from.hex] + line.q[index], board.r[from.hex] + line.r[index]);
    if (hex === OFF_BOARD) return false;
    const { terrain: t } = board;
    const indoors = this.#within > 0 && board.buildingId[hex] === this.#within;
    if (hex === to.hex || hex === from.hex) return indoors;
    if (this.#within > 0 && board.buildingId[to.hex] === this.#within) into.rooms++;
    const byAttacker = board.distance(from.hex, hex) === 1;
    const byTarget = board.distance(to.hex, hex) === 1;
    // Anything that rises above this is in the way.
    const clear = Math.min(
      Math.max(this.#fromTop, this.#toTop),
      byAttacker ? this.#fromTop : Infinity,
      byTarget ? this.#toTop : Infinity,
    );
    const ground = board.level[hex] - (this.#underwater ? t.water[hex] : 0);
    const top = ground + (indoors ? 0 : Math.max(t.bldg_elev[hex], t.fuel_tank_elev[hex]));
    if (top > clear || (this.#underwater && t.water[hex] === 0)) into.blocked = true;
    if (byTarget && to.height > 0 && top === this.#toTop && this.#fromTop <= this.#toTop) into.cover |= TARGET_COVER;
    if (byAttacker && from.height > 0 && top === this.#fromTop && this.#fromTop >= this.#toTop)
      into.cover |= ATTACKER_COVER;
    if (this.#underwater) return indoors;
    const trees = Math.max(t.woods[hex], t.jungle[hex]);
    if (trees > 0 && ground + (t.foliage_elev[hex] === 1 ? 1 : Math.max(2, trees)) > clear) into.density += trees;
    if (t.smoke[hex] > 0 && ground + 2 > clear) into.density += smokeDensity(t.smoke[hex]);
    if (t.heavy_industrial[hex] > 0 && ground + t.heavy_industrial[hex] > clear) into.industry++;
    if (t.screen[hex] > 0) into.blocked = true;
    const belowAttacker = ground + 1 > this.#fromTop && (ground + 2 > this.#toTop || byAttacker);
    if (t.planted_fields[hex] > 0 && (belowAttacker || (ground + 1 > this.#toTop && byTarget))) into.fields++;
    return indoors;
  }

  /** The defender chooses which side of a divided line counts. */
  #worseSide(line: SightLine): Obstruction {
    const [left, right] = [new Obstruction(), new Obstruction()];
    for (let index = 1; index < line.q.length - 2; index += 3) {
      this.cross(line, index, left);
      this.cross(line, index + 1, right);
    }
    const margin = left.modifier() - right.modifier();
    return margin > 0 || (margin === 0 && left.cover & ATTACKER_COVER) ? left : right;
  }
}

export function smokeDensity(level: number): number {
  return level === 2 ? 2 : Math.min(level, 1);
}

export function isSubmerged({ terrain }: Board, { hex, elevation, height }: Eye): boolean {
  return terrain.water[hex] > 0 && elevation + height < 0;
}

function isWet({ terrain }: Board, { hex, elevation, height }: Eye): boolean {
  return terrain.water[hex] > 0 && elevation + height <= 0;
}

/** A board's lines of sight. Those between units on the ground are each worked out once. */
export class Sights {
  readonly #board: Board;
  readonly #rows: (Uint8Array | undefined)[];

  constructor(board: Board) {
    this.#board = board;
    this.#rows = new Array(board.size * 4).fill(undefined);
  }

  between(from: Eye, to: Eye): Sight {
    const board = this.#board;
    const { water } = board.terrain;
    if (from.elevation !== -water[from.hex] || to.elevation !== -water[to.hex] || from.height > 1 || to.height > 1) {
      return new Look(board, from, to).sight();
    }
    const index = from.hex * 4 + from.height * 2 + to.height;
    this.#rows[index] ??= new Uint8Array(board.size);
    const row = this.#rows[index];
    if (row[to.hex] === 0) row[to.hex] = KNOWN | new Look(board, from, to).sight();
    return row[to.hex] - KNOWN;
  }
}

export const sightsOf = memo((board: Board) => new Sights(board));

/**
 * For a shot along the line between two of a target's sides: above zero if the hexes on the
 * attacker's left give more cover, below zero if those on its right do. MegaMek judges this from
 * fixed heights, and pair by pair.
 */
export function coverLeaning(board: Board, from: Hex, to: Hex, elevation: number): number {
  const { water } = board.terrain;
  const look = new Look(
    board,
    { hex: from, elevation: 1 - water[from], height: 0 },
    { hex: to, elevation: elevation - water[to], height: 0 },
    false,
  );
  const line = look.line(true);
  const [leftTotal, rightTotal] = [new Obstruction(), new Obstruction()];
  for (let index = 1; index < line.q.length - 2; index += 3) {
    const [left, right] = [new Obstruction(), new Obstruction()];
    look.cross(line, index, left);
    look.cross(line, index + 1, right);
    if (left.modifier() > right.modifier()) leftTotal.add(left);
    else rightTotal.add(right);
  }
  return leftTotal.modifier() - rightTotal.modifier();
}
