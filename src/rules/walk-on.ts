// Entering the board in the movement phase, in place of deploying.
import type { Board } from '../game/board.ts';
import { upTo } from '../game/collections.ts';
import type { Hex } from '../game/hex.ts';
import type { Entry } from '../game/orders.ts';
import type { Edge } from '../game/scenario.ts';
import { type Position, restingAt, type Unit } from '../game/unit.ts';
import { deploymentElevation, isInZone } from './deployment.ts';
import type { Field, RuleSet } from './rule-set.ts';
import { chassisOf, DEEP_WATER, terrainCost } from './terrain.ts';
import type { Traffic } from './traffic.ts';

export function walksOn(rules: RuleSet, edge: Edge): boolean {
  return rules.walkOn && edge !== 'Any' && edge !== 'CTR';
}

export function entryZone(board: Board, edge: Edge): Hex[] {
  return upTo(board.size).filter((hex) => isInZone(board, edge, hex, 1));
}

/** A unit that has paid for its first hex, and may move on from there. Absent if it may not enter there. */
export function positionOnEntry(
  { board, rules }: Field,
  { design, condition: { walk, run } }: Unit,
  traffic: Traffic,
  { hex, facing }: Entry,
): Position | undefined {
  const elevation = board.contains(hex) ? deploymentElevation(board, design, hex) : undefined;
  if (elevation === undefined || traffic.barsStopping(hex, elevation) || traffic.barsExit(hex, elevation))
    return undefined;
  const depthRelief = elevation < -1 ? DEEP_WATER - rules.deepWater : 0;
  const cost = 1 + terrainCost(board, chassisOf(design), hex, elevation) - depthRelief;
  // Any unit can give its whole turn to one hex.
  const mpUsed = Math.min(cost, run);
  return { ...restingAt(hex, facing, elevation), gait: mpUsed > walk ? 'run' : 'walk', hexesMoved: 1, mpUsed };
}
