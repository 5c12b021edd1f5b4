import type { Board } from '../game/board.ts';
import type { Design } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import type { Edge } from '../game/scenario.ts';
import { canStandAt } from './crossing.ts';
import { chassisOf, groundElevation, isProhibited } from './terrain.ts';

const ZONE_DEPTH = 3;

/** The elevation at which a unit begins in a hex. Absent if it may not begin there. */
export function deploymentElevation(board: Board, design: Design, hex: Hex): number | undefined {
  const chassis = chassisOf(design);
  // The referee lifts what flies, but a WiGE only skims the ground.
  const { woods, jungle, building } = board.terrain;
  if (design.motion === 'wige' && woods[hex] + jungle[hex] + building[hex] > 0) return undefined;
  if (design.type === 'aerospace' || design.motion === 'vtol' || design.motion === 'wige') return 0;
  const elevation = groundElevation(board, chassis, hex);
  return isProhibited(board, chassis, hex) || !canStandAt(board, chassis, hex, elevation) ? undefined : elevation;
}

/** Whether a hex is in one of MegaMek's deployment zones. */
export function isInZone(board: Board, edge: Edge, hex: Hex, depth = ZONE_DEPTH): boolean {
  const { width, height } = board;
  const [x, y] = [board.column(hex), board.row(hex)];
  const [north, south, west, east] = [y < depth, y >= height - depth, x < depth, x >= width - depth];
  const [upper, lower, left, right] = [y < height >> 1, y > height >> 1, x < width >> 1, x > width >> 1];
  const middle = (at: number, span: number): boolean => at >= Math.floor(span / 3) && at <= Math.floor((2 * span) / 3);
  const zones: Record<Edge, boolean> = {
    Any: true,
    N: north,
    S: south,
    W: west,
    E: east,
    NW: (west && upper) || (north && left),
    NE: (east && upper) || (north && right),
    SW: (west && lower) || (south && left),
    SE: (east && lower) || (south && right),
    EDG: north || south || west || east,
    CTR: middle(x, width) && middle(y, height),
  };
  return zones[edge];
}
