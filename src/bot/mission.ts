import type { Board } from '../game/board.ts';
import { upTo } from '../game/collections.ts';
import type { Game } from '../game/game.ts';
import type { Hex } from '../game/hex.ts';
import type { PlacedUnit, Unit } from '../game/unit.ts';
import { deploymentElevation } from '../rules/deployment.ts';
import type { Behavior, CardinalEdge, Instructions } from './behavior.ts';
import { DEFAULT_BEHAVIOR, STOCK_PRESETS } from './behavior.ts';
import { rescaled } from './drives.ts';
import type { Columns } from './features/feature.ts';
import type { Fighter } from './fighter.ts';

/** Somewhere that a unit has been told to go. */
export interface Errand {
  hexes: readonly Hex[];
  /** It leaves the board from there. */
  leaves: boolean;
  /** Rounds since it set out. */
  rounds: number;
}

/** Points of score for each movement point nearer the end of an errand. It grows, so that no enemy can bar the way for good. */
const HASTE = 4;
const DAWDLING_ROUNDS = 8;
/** A unit with less strength than this is cargo: on an errand, it is what its friends are there to protect. */
const CARGO = 0.04;
/** The worth of a priority target, and of cargo, is at least this. */
const PRIZE = 1.5;
const PRIORITY = 2.5;
const IGNORED = 1e-4;

/** What the players have asked of the bot, beyond winning. */
export class Mission {
  behavior: Behavior;
  readonly presets: readonly Behavior[];
  readonly waypoints = new Map<number, Hex[]>();
  readonly #setOut = new Map<number, number>();

  constructor({ behavior, presets }: Instructions = { behavior: DEFAULT_BEHAVIOR, presets: STOCK_PRESETS }) {
    this.behavior = behavior;
    this.presets = presets;
  }

  /** A behavior is replaced, never changed, so that what is worked out from it can be kept. */
  amend(changes: Partial<Behavior>): void {
    this.behavior = { ...this.behavior, ...changes };
  }

  /** What the mission makes of a unit's ordinary worth. */
  worthOf(game: Game, unit: Unit, worth: number, strength: number): number {
    const { priorities, ignored, destinationEdge } = this.behavior;
    if (game.teamOf(unit) === game.team) return destinationEdge && strength < CARGO ? Math.max(PRIZE, worth) : worth;
    if (ignored.includes(unit.id)) return IGNORED;
    return priorities.includes(unit.id) ? PRIORITY * Math.max(PRIZE, worth) : worth;
  }

  /** Whether we have no other aim than to destroy the enemy. */
  isToTheDeath(board: Board): boolean {
    return !this.behavior.destinationEdge && this.buildings(board).length === 0;
  }

  /** A waypoint that the unit stands on is struck off. */
  errandOf(game: Game, unit: PlacedUnit): Errand | undefined {
    const { forcedWithdrawal, retreatEdge, destinationEdge, autoFlee } = this.behavior;
    const waypoints = this.waypoints.get(unit.id) ?? [];
    while (waypoints.length > 0 && hasReached(game, unit, waypoints[0])) {
      waypoints.shift();
      this.#setOut.delete(unit.id);
    }
    const withdraws = forcedWithdrawal && unit.condition.crippled;
    const edge = withdraws ? retreatEdge : waypoints.length > 0 ? undefined : destinationEdge;
    if (!edge && waypoints.length === 0) {
      this.#setOut.delete(unit.id);
      return undefined;
    }
    const since = this.#setOut.get(unit.id) ?? game.round;
    this.#setOut.set(unit.id, since);
    return {
      hexes: edge ? hexesAlong(game.board, edge) : [waypoints[0]],
      leaves: withdraws || (edge !== undefined && autoFlee),
      rounds: game.round - since,
    };
  }

  /** The buildings to shoot at that still stand. */
  buildings(board: Board): Hex[] {
    return this.behavior.buildings
      .flatMap((name) => board.named(name) ?? [])
      .filter((hex) => board.terrain.building[hex] > 0);
  }
}

/** On an errand the route leads there, not to the enemy, and outweighs all but real danger. */
export function onErrand(columns: Columns, { rounds }: Errand, { strength }: Fighter): Columns {
  const cargo = strength < CARGO;
  const fighting = rescaled(columns, { fire: cargo ? 0 : 0.5, cohesion: 0.3 });
  return {
    ...fighting,
    route_distance: -HASTE * (1 + Math.max(0, rounds - DAWDLING_ROUNDS) / 2),
    ahead_of_line: cargo ? -2 * HASTE : 0,
    behind_line: 0,
    wounded_forward: 0,
    facing_error: 0,
    whim: 0,
  };
}

/** Beside a hex that it cannot stand in is as near as a unit can come. */
function hasReached(game: Game, unit: PlacedUnit, hex: Hex): boolean {
  const { board } = game;
  const barred =
    deploymentElevation(board, unit.design, hex) === undefined ||
    game.onBoard().some(({ position }) => position.hex === hex);
  return board.distance(unit.position.hex, hex) <= Number(barred);
}

function hexesAlong(board: Board, edge: CardinalEdge): Hex[] {
  return upTo(board.size).filter((hex) => {
    const [column, row] = [board.column(hex), board.row(hex)];
    const on = {
      north: row === 0,
      south: row === board.height - 1,
      west: column === 0,
      east: column === board.width - 1,
    };
    return edge === 'nearest' ? board.isOnEdge(hex) : on[edge];
  });
}
