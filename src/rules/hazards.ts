import type { Board } from '../game/board.ts';
import { NO_BASEMENT } from '../game/board.ts';
import type { Hex } from '../game/hex.ts';
import { chanceOf } from './dice.ts';
import { footing, skidModifier, wadingModifier } from './piloting.ts';
import type { Stand } from './stand.ts';
import { bogModifier, type Chassis, isInsideBuilding } from './terrain.ts';

/** A piloting roll that a step calls for, by what a failure does. */
export interface Hazard {
  mishap: 'fall' | 'bog' | 'wall';
  modifier: number;
}

const NONE: readonly Hazard[] = [];
/** By the building's type, from light to hardened. */
const WALL_MODIFIERS = [0, 0, 1, 2, 5];

export function entersWater({ terrain }: Board, { kind }: Chassis, { hex, elevation, paved }: Stand): boolean {
  return kind === 'mek' && !paved && terrain.water[hex] > 0 && elevation < 0;
}

/** The rolls for coming to `stand` on foot or, with the gait `jump`, for landing there. One who `fords` makes none for water. */
export function hazardsOf(board: Board, chassis: Chassis, stand: Stand, fords: boolean): readonly Hazard[] {
  const { hex, elevation, paved } = stand;
  if (paved || !board.treacherous[hex]) return NONE;
  const { water, rubble, building } = board.terrain;
  const hazards: Hazard[] = [];
  const ground = footing(board, chassis.motion, hex);
  if (!fords && entersWater(board, chassis, stand)) {
    hazards.push({ mishap: 'fall', modifier: wadingModifier(water[hex]) });
  }
  if (chassis.kind === 'mek' && rubble[hex] > 0 && elevation === 0) hazards.push({ mishap: 'fall', modifier: ground });
  const bog = bogModifier(board, chassis, hex);
  if (bog !== undefined && elevation === -water[hex]) hazards.push({ mishap: 'bog', modifier: bog + ground });
  if (chassis.kind !== 'troops' && isInsideBuilding(board, hex, elevation)) {
    hazards.push({
      mishap: 'wall',
      modifier: (WALL_MODIFIERS[building[hex]] ?? 0) + skidModifier(stand.hexesMoved) + 1,
    });
  }
  return hazards;
}

/** The roll for leaving `from`, if the unit has turned there and its grip is in doubt. */
export function skidAfter(
  board: Board,
  { kind, motion }: Chassis,
  from: Stand,
): { modifier: number; atAnySpeed: boolean } | undefined {
  if (kind === 'troops' || from.facing === from.entryFacing || from.turnsFreely) return undefined;
  // A hovercraft at flank speed slips sideways on any ground instead.
  if (motion === 'hover') return from.hexesMoved > 0 ? { modifier: 0, atAnySpeed: false } : undefined;
  const modifier = skidModifier(from.hexesMoved);
  if (board.terrain.ice[from.hex]) return { modifier: modifier + footing(board, motion, from.hex), atAnySpeed: true };
  return from.paved ? { modifier, atAnySpeed: false } : undefined;
}

/** Whether a bridge, a roof or an upper floor gives way under `tons`. Solid ground bears anything. */
export function isOverloaded({ terrain: t }: Board, hex: Hex, elevation: number, tons: number): boolean {
  if (t.bridge[hex] > 0 && elevation === t.bridge_elev[hex]) return tons > t.bridge_cf[hex];
  return t.building[hex] > 0 && elevation > 0 && tons > t.bldg_cf[hex];
}

/** The chance that a ground floor does not drop a load into a basement. Where a board is silent, 12 rolls in 36 find one. */
function floorHolds({ terrain: t }: Board, { hex, elevation }: Stand, tons: number): number {
  if (t.building[hex] === 0 || elevation !== 0 || tons <= t.bldg_cf[hex]) return 1;
  return t.bldg_basement_type[hex] === 0 ? 24 / 36 : Number(t.bldg_basement_type[hex] === NO_BASEMENT);
}

/** The chance of coming to `stand` with no mishap, for a pilot who needs `piloting` and a load of `tons`. */
export function safetyOf(
  board: Board,
  chassis: Chassis,
  stand: Stand,
  piloting: number,
  tons: number,
  fords: boolean,
): number {
  const { hex, elevation } = stand;
  const { terrain: t } = board;
  if (isOverloaded(board, hex, elevation, tons)) return 0;
  let safety = floorHolds(board, stand, tons);
  for (const { modifier } of hazardsOf(board, chassis, stand, fords)) safety *= chanceOf(piloting + modifier);
  // A minefield goes off on a roll of about 8.
  if (t.minefield[hex]) safety *= 1 - chanceOf(8);
  const heavy = chassis.kind !== 'troops' && chassis.motion !== 'hover';
  // Ice and crust break on a die's 6, and under a landing on 4 or more.
  if (heavy && elevation === 0 && ((t.ice[hex] && t.water[hex]) || t.magma[hex] === 1)) {
    safety *= stand.gait === 'jump' ? 1 / 2 : 5 / 6;
  }
  if (t.magma[hex] === 2 && elevation === 0) return 0;
  // Fire only warms a Mek. Anything else must roll 8 to come through it whole.
  return t.fire[hex] && chassis.kind !== 'mek' ? safety * chanceOf(8) : safety;
}
