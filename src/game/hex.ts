/** A hex's number: row * width + column, from 0. */
export type Hex = number;
/** 0 is north, and the rest follow clockwise. */
export type Facing = number;

export const FACINGS: readonly Facing[] = [0, 1, 2, 3, 4, 5];
export const DIRECTIONS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];
export const OFF_BOARD: Hex = -1;

/** One step in each direction, in axial coordinates. */
export const STEP_Q: readonly number[] = [0, 1, 1, 0, -1, -1];
export const STEP_R: readonly number[] = [-1, -1, 0, 1, 1, 0];

export function turned(facing: Facing, hexsides: number): Facing {
  return (facing + hexsides + 6) % 6;
}

/** Hexsides from one facing to another by the shorter way: -2 to 3, clockwise positive. */
export function turnBetween(from: Facing, to: Facing): number {
  const clockwise = (to - from + 6) % 6;
  return clockwise > 3 ? clockwise - 6 : clockwise;
}

/** The direction of an axial offset, in radians clockwise from north. */
export function angleOf(dq: number, dr: number): number {
  if (dq === 0 && dr === 0) return 1.5 * Math.PI; // MegaMek's answer for a hex to itself
  const angle = Math.atan2(dq * Math.sqrt(3), -(2 * dr + dq));
  return angle < 0 ? angle + 2 * Math.PI : angle;
}

/** The geometry of a board. Its even-numbered columns, counting from 1, sit half a hex lower. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly q: Int16Array;
  readonly r: Int16Array;
  readonly #neighbours: Int32Array;
  /** By axial offset. */
  readonly #bearings: Int16Array;
  readonly #rowSpan: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.q = new Int16Array(this.size);
    this.r = new Int16Array(this.size);
    this.#neighbours = new Int32Array(this.size * 6);
    for (let hex = 0; hex < this.size; hex++) {
      const q = hex % width;
      const r = Math.floor(hex / width) - (q >> 1);
      this.q[hex] = q;
      this.r[hex] = r;
      for (const way of FACINGS) {
        this.#neighbours[hex * 6 + way] = this.at(q + STEP_Q[way], r + STEP_R[way]);
      }
    }
    this.#rowSpan = height + width;
    this.#bearings = new Int16Array(2 * width * 2 * this.#rowSpan).fill(-1);
  }

  /** The hex at axial coordinates, or OFF_BOARD. */
  at(q: number, r: number): Hex {
    const row = r + (q >> 1);
    return q < 0 || q >= this.width || row < 0 || row >= this.height ? OFF_BOARD : row * this.width + q;
  }

  contains(hex: Hex): boolean {
    return hex >= 0 && hex < this.size;
  }

  column(hex: Hex): number {
    return hex % this.width;
  }

  row(hex: Hex): number {
    return Math.floor(hex / this.width);
  }

  /** As printed on a mapsheet: "0101" is the top left. */
  name(hex: Hex): string {
    return [this.column(hex), this.row(hex)].map((n) => String(n + 1).padStart(2, '0')).join('');
  }

  /** The hex that is printed so, if there is one. */
  named(name: string): Hex | undefined {
    if (!/^(\d{4}|\d{6})$/.test(name)) return undefined;
    const [column, row] = [name.slice(0, name.length / 2), name.slice(name.length / 2)].map(
      (digits) => Number(digits) - 1,
    );
    return column >= 0 && column < this.width && row >= 0 && row < this.height ? row * this.width + column : undefined;
  }

  get centre(): Hex {
    return (this.height >> 1) * this.width + (this.width >> 1);
  }

  isOnEdge(hex: Hex): boolean {
    const [column, row] = [this.column(hex), this.row(hex)];
    return column === 0 || row === 0 || column === this.width - 1 || row === this.height - 1;
  }

  neighbour(hex: Hex, way: Facing): Hex {
    return this.#neighbours[hex * 6 + way];
  }

  distance(from: Hex, to: Hex): number {
    const dq = this.q[to] - this.q[from];
    const dr = this.r[to] - this.r[from];
    return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) >> 1;
  }

  /** Whole degrees clockwise from north. MegaMek rounds too, and its arcs depend on it. */
  bearing(from: Hex, to: Hex): number {
    const dq = this.q[to] - this.q[from];
    const dr = this.r[to] - this.r[from];
    const index = (dq + this.width) * 2 * this.#rowSpan + dr + this.#rowSpan;
    if (this.#bearings[index] < 0) {
      this.#bearings[index] = Math.round((angleOf(dq, dr) * 180) / Math.PI) % 360;
    }
    return this.#bearings[index];
  }

  /** Where `to` lies for a unit in `from`: degrees clockwise from its facing. */
  relativeBearing(from: Hex, facing: Facing, to: Hex): number {
    const degrees = this.bearing(from, to) - facing * 60;
    return degrees < 0 ? degrees + 360 : degrees;
  }

  facingToward(from: Hex, to: Hex): Facing {
    return Math.round(this.bearing(from, to) / 60) % 6;
  }
}
