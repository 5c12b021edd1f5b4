// The sizes, colours and wordings that several parts of the page share.
import { pointsOf } from '../../game/design.ts';
import { pointsLeft } from '../../game/game.ts';
import type { Grid, Hex } from '../../game/hex.ts';
import { centreAt, type Point } from '../hexes.ts';
import type { Piece } from './story.ts';

export const RADIUS = 30;
const SIDE_COLOURS = ['#5aa9ff', '#ff6b5e', '#f2c14e', '#c58cff', '#4fd8c4', '#ff93cf'];

export function centreOf(board: Grid, hex: Hex): Point {
  return centreAt(board.column(hex), board.row(hex), RADIUS);
}

export function sideColour(side: number): string {
  return SIDE_COLOURS[side] ?? '#c9d1dc';
}

/** From red at nothing left to green at all of it. */
export function healthColour(share: number): string {
  return `hsl(${Math.round(125 * share ** 1.5)} 62% 50%)`;
}

export function healthOf({ design, condition, fate }: Piece): number {
  return fate === 'destroyed' ? 0 : Math.min(1, pointsLeft(condition) / Math.max(1, pointsOf(design)));
}

/** From violet for the worst stand to yellow for the best. */
export function meritColour(rank: number): string {
  return `hsl(${Math.round(265 + 145 * rank)} ${Math.round(55 + 45 * rank)}% ${Math.round(36 + 26 * rank)}%)`;
}

export function percentText(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

export function spaced(name: string): string {
  return name.replaceAll('_', ' ');
}
