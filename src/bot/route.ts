import type { Board } from '../game/board.ts';
import type { Facing } from '../game/hex.ts';
import { FACINGS, type Hex, OFF_BOARD, turnBetween, turned } from '../game/hex.ts';
import { memo } from '../game/memo.ts';
import type { Unit } from '../game/unit.ts';
import { type Crossing, crossingsOf, hasLayers } from '../rules/crossing.ts';
import { isOverloaded } from '../rules/hazards.ts';
import type { EdgeBan } from '../rules/pathfinder.ts';
import { type Chassis, chassisOf, groundElevation, isInsideBuilding, isProhibited } from '../rules/terrain.ts';
import type { Briefing } from './briefing.ts';

/** What a hex costs where the unit has no way through. It is finite, so every hex has a distance. */
export const NO_WAY = 90;
/** A route need only come this near, as an enemy may stand where we cannot. */
const NEAR_ENOUGH = 2;
const ROLL_DETOUR = 2;
/** Less than it costs, so that any step forward is still worth the turn that it leads to. */
const TURN_COST = 0.3;

const byChassis = memo((_: Board) => new Map<string, Uint8Array>());

/** The cost of each step, by the hex that it enters * 6 + the direction that it comes from. */
function stepCosts(board: Board, unit: Unit): Uint8Array {
  const chassis = chassisOf(unit.design);
  const { jump } = unit.condition;
  const { tons } = unit.design;
  const key = `${chassis.kind} ${chassis.motion} ${jump} ${tons}`;
  let costs = byChassis(board).get(key);
  if (costs) return costs;
  costs = new Uint8Array(board.size * 6);
  for (let to = 0; to < board.size; to++) {
    for (const back of FACINGS) {
      const from = board.neighbour(to, back);
      if (from === OFF_BOARD) continue;
      const leaps =
        jump > 1 && Math.abs(board.level[to] - board.level[from]) <= jump && !isProhibited(board, chassis, to);
      costs[to * 6 + back] = Math.min(groundCost(board, chassis, tons, from, turned(back, 3)), leaps ? 2 : NO_WAY);
    }
  }
  byChassis(board).set(key, costs);
  return costs;
}

function groundCost(board: Board, chassis: Chassis, tons: number, from: Hex, way: number): number {
  const crossings = crossingsOf(board, chassis);
  const elevation = board.terrain.bridge[from]
    ? board.terrain.bridge_elev[from]
    : groundElevation(board, chassis, from);
  const price = (crossing: Crossing | null): number => {
    if (!crossing || isOverloaded(board, crossing.hex, crossing.elevation, tons)) return NO_WAY;
    const rolls =
      crossing.wades || (chassis.kind !== 'troops' && isInsideBuilding(board, crossing.hex, crossing.elevation));
    return crossing.cost + (rolls ? ROLL_DETOUR : 0);
  };
  const climbing = price(crossings.from(from, elevation, way, true, elevation));
  return hasLayers(board, board.neighbour(from, way))
    ? Math.min(climbing, price(crossings.from(from, elevation, way, false, elevation)))
    : climbing;
}

function withoutBanned(board: Board, costs: Uint8Array, banned?: EdgeBan): Uint8Array {
  if (!banned) return costs;
  return costs.map((cost, step) => {
    const back = step % 6;
    const from = board.neighbour(Math.floor(step / 6), back);
    return from !== OFF_BOARD && banned(from, turned(back, 3)) ? NO_WAY : cost;
  });
}

type Known = Pick<Briefing, 'game' | 'bans'>;

/** Somewhere that a route may end, and what ending there costs. */
export interface Source {
  hex: Hex;
  cost: number;
}

/** For every hex, the movement points that a unit needs from there to the nearest of some goals. */
export class Route {
  readonly #board: Board;
  readonly #costs: Uint8Array;
  readonly #distances: Uint16Array;

  /** The last `slack` hexes to a source cost one each, whatever their terrain. */
  private constructor({ game, bans }: Known, unit: Unit, sources: readonly Source[], slack: number) {
    const { board } = game;
    const costs = withoutBanned(board, stepCosts(board, unit), bans.edgesClosedTo(game, unit.id));
    const distances = new Uint16Array(board.size).fill(0xffff);
    const byDistance: Hex[][] = [];
    const reach = (hex: Hex, distance: number): void => {
      if (distance >= distances[hex]) return;
      distances[hex] = distance;
      while (byDistance.length <= distance) byDistance.push([]);
      byDistance[distance].push(hex);
    };
    for (const { hex, cost } of sources) reach(hex, cost);
    for (let distance = 0; distance < byDistance.length; distance++) {
      for (const hex of byDistance[distance]) {
        if (distances[hex] < distance) continue;
        for (let back = 0; back < 6; back++) {
          const from = board.neighbour(hex, back);
          if (from !== OFF_BOARD) reach(from, distance + (distance < slack ? 1 : costs[hex * 6 + back]));
        }
      }
    }
    this.#board = board;
    this.#costs = costs;
    this.#distances = distances;
  }

  static into(known: Known, unit: Unit, hexes: readonly Hex[]): Route {
    return new Route(
      known,
      unit,
      hexes.map((hex) => ({ hex, cost: 0 })),
      0,
    );
  }

  /** To some enemies' hexes or, if there are any, to the vantages on them. */
  static near(known: Known, unit: Unit, hexes: readonly Hex[], vantages: readonly Source[] = []): Route {
    return vantages.length > 0
      ? new Route(known, unit, vantages, 0)
      : new Route(
          known,
          unit,
          hexes.map((hex) => ({ hex, cost: 0 })),
          NEAR_ENOUGH,
        );
  }

  /** With a facing, it counts the turns onto the route, without which a slow unit might never set out. */
  from(hex: Hex, facing?: Facing): number {
    const here = this.#distances[hex];
    if (facing === undefined) return here;
    let turns = Infinity;
    for (let way = 0; way < 6; way++) {
      const next = this.#board.neighbour(hex, way);
      if (next === OFF_BOARD || this.#distances[next] + this.#costs[next * 6 + turned(way, 3)] > here) continue;
      turns = Math.min(turns, Math.abs(turnBetween(facing, way)));
    }
    return turns === Infinity ? here : here + TURN_COST * turns;
  }
}
