import type { Board } from '../game/board.ts';
import { OFF_BOARD } from '../game/hex.ts';
import type { Step } from '../game/orders.ts';
import type { PlacedUnit } from '../game/unit.ts';

/** Hexes of a ground map that a fighter crosses for each point of velocity. */
const HEXES_PER_VELOCITY = 16;

/**
 * The safe move for an aerospace unit in flight. One that stopped would stall, and few boards have room for one
 * to turn, so it flies straight on and off the board.
 */
export function flightPath(board: Board, { design, position }: PlacedUnit): Step[] {
  if (design.motion === 'spheroid') return ['hover'];
  const steps: Step[] = position.velocity ? [] : ['accelerate'];
  let { hex } = position;
  for (let left = HEXES_PER_VELOCITY * (position.velocity || 1); left > 0; left--) {
    hex = board.neighbour(hex, position.facing);
    if (hex === OFF_BOARD) return [...steps, 'flee'];
    steps.push('forward');
  }
  return steps;
}
