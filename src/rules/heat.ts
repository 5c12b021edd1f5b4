import type { Board } from '../game/board.ts';
import { sum } from '../game/collections.ts';
import type { Design } from '../game/design.ts';
import type { Position, Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { HOPELESS } from './dice.ts';
import { systemsOf } from './systems.ts';

export const AUTOMATIC_SHUTDOWN = 30;
const HEAT_PER_ENGINE_HIT = 5;
const MOST_SHED_TO_WATER = 6;
const FIRE_HEAT = 5;

export function heatLevel({ condition: { heat } }: Unit): number {
  return heat.type === 'scale' ? heat.level : 0;
}

export function heatToHit(heat: number): number {
  return heat >= 24 ? 4 : heat >= 17 ? 3 : heat >= 13 ? 2 : heat >= 8 ? 1 : 0;
}

export function heatMpLoss(heat: number): number {
  return Math.floor(heat / 5);
}

/** The roll that keeps the reactor running, or restarts it. */
export function shutdownNeeds(heat: number): number {
  if (heat >= AUTOMATIC_SHUTDOWN) return HOPELESS;
  return heat < 14 ? 2 : 4 + 2 * Math.floor((heat - 14) / 4);
}

/** The roll that keeps ammunition from cooking off. */
export function explosionNeeds(heat: number): number {
  return heat >= 28 ? 8 : heat >= 23 ? 6 : heat >= 19 ? 4 : 2;
}

export function movementHeat({ heat }: Design, { gait, hexesMoved }: Position): number {
  if (!heat) return 0;
  if (gait === 'jump') return heat.jumping[Math.min(hexesMoved, heat.jumping.length - 1)];
  return gait === 'still' ? heat.standing : gait === 'walk' ? heat.walking : heat.running;
}

export function engineHeat(unit: Unit): number {
  return unit.condition.shutDown ? 0 : HEAT_PER_ENGINE_HIT * systemsOf(unit).engineHits;
}

/** Heat shed this round. Sinks under water work twice over. */
function dissipation(board: Board, unit: Unit, position: Position): number {
  const { heat } = unit.condition;
  if (heat.type === 'none') return 0;
  const depth = board.terrain.water[position.hex];
  if (depth === 0 || position.elevation >= 0) return heat.sinks;
  const inLegs = sum(bodyPlan(unit.design)?.legs ?? [], (leg) => systemsOf(unit).working('heat_sink', leg));
  const wet = depth > 1 || position.prone ? heat.sinks : inLegs * (unit.design.heat?.perSink ?? 1);
  return heat.sinks + Math.min(wet, MOST_SHED_TO_WATER);
}

/** The heat level at the end of this round, after a move and `extra` more. Absent with no heat scale. */
export function heatAfter(board: Board, unit: Unit, position: Position, extra: number): number | undefined {
  if (unit.condition.heat.type === 'none') return undefined;
  const gained =
    movementHeat(unit.design, position) + engineHeat(unit) + (board.terrain.fire[position.hex] ? FIRE_HEAT : 0) + extra;
  return Math.max(0, heatLevel(unit) + gained - dissipation(board, unit, position));
}
