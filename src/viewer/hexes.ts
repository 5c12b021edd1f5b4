// Where hexes and orders fall on a drawing.
import { legsOf } from '../bot/bans.ts';
import type { Game } from '../game/game.ts';
import { FACINGS, type Facing, type Hex, OFF_BOARD } from '../game/hex.ts';
import type { Order } from '../game/orders.ts';

export type Point = readonly [x: number, y: number];

/** `radius` is from a hex's centre to a corner. */
export function centreAt(column: number, row: number, radius: number): Point {
  return [radius * (1 + 1.5 * column), radius * Math.sqrt(3) * (row + 0.5 + (column & 1) / 2)];
}

/** A half facing points at a corner. */
export function toward([x, y]: Point, facing: Facing, distance: number): Point {
  const angle = (facing * Math.PI) / 3;
  return [x + distance * Math.sin(angle), y - distance * Math.cos(angle)];
}

export function linePath(points: readonly Point[]): string {
  return `M${points.map((point) => point.map((value) => Math.round(value * 10) / 10).join(' ')).join('L')}`;
}

export function hexPath(centre: Point, radius: number): string {
  return `${linePath(FACINGS.map((facing) => toward(centre, facing + 0.5, radius)))}Z`;
}

/** The hexes that an order takes its unit through. A jump has only its two ends. */
export function hexesOf(game: Game, order: Order): Hex[] {
  if (order.type === 'deploy') return game.board.contains(order.hex) ? [order.hex] : [];
  if (order.type !== 'move') return [];
  const start = order.entry?.hex ?? game.units.get(order.unit)?.position?.hex ?? OFF_BOARD;
  const entered = legsOf(game, order).flatMap(({ to, way }) => (way === undefined ? [] : [to]));
  return [start, ...(order.steps[0] === 'jump' ? entered.slice(-1) : entered)].filter((hex) =>
    game.board.contains(hex),
  );
}
