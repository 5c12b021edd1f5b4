import { angleOf, STEP_Q, STEP_R } from '../game/hex.ts';

/** The hexes that a line between two centres touches, as axial offsets from its start, ends included. */
export interface SightLine {
  q: Int16Array;
  r: Int16Array;
}

/** A hex's corners about its centre, in units in which a column is 3 wide and a row 2 high. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
];

const lines = new Map<number, SightLine>();

/**
 * A line is the same wherever it starts, so each is traced once. A `divided` line runs along hex
 * sides, and after its start comes in threes: the left hex, the right hex, and the one beyond them.
 */
export function sightLine(dq: number, dr: number, divided: boolean): SightLine {
  const key = ((dq + 1024) * 2048 + dr + 1024) * 2 + (divided ? 1 : 0);
  let line = lines.get(key);
  if (!line) {
    line = trace(dq, dr, divided);
    lines.set(key, line);
  }
  return line;
}

function trace(dq: number, dr: number, divided: boolean): SightLine {
  // For a divided line MegaMek rounds the angle in radians, which picks the hexside clockwise of it.
  const angle = angleOf(dq, dr);
  const ahead = Math.round(divided ? angle + 1e-4 : angle / (Math.PI / 3)) % 6;
  const ways = [(ahead + 1) % 6, (ahead + 5) % 6, ahead];
  const [qs, rs] = [[0], [0]];
  for (let [q, r] = [0, 0]; q !== dq || r !== dr; ) {
    const way = ways.find((candidate) => touches(q + STEP_Q[candidate], r + STEP_R[candidate], dq, dr)) ?? ahead;
    q += STEP_Q[way];
    r += STEP_R[way];
    qs.push(q);
    rs.push(r);
  }
  return { q: Int16Array.from(qs), r: Int16Array.from(rs) };
}

/** Whole numbers throughout, so a line that grazes a corner is never lost to rounding. */
function touches(q: number, r: number, dq: number, dr: number): boolean {
  const sides = CORNERS.map(([x, y]) => 3 * dq * (2 * r + q + y) - (3 * q + x) * (2 * dr + dq));
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}
