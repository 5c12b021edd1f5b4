import { best, groupBy, sum, upTo } from '../game/collections.ts';
import type { Game } from '../game/game.ts';
import type { Hex } from '../game/hex.ts';
import type { PlacedUnit } from '../game/unit.ts';
import { BLOCKED, sightsOf } from '../rules/sight.ts';
import { eyeOf } from '../rules/to-hit.ts';

/** The ground is searched in squares of this many hexes a side. */
const SECTOR = 8;
/** Ground that we have never seen counts as last seen this many rounds before the game. */
const NEVER = -20;
/** A sighting older than this says little of where the unit is now. */
const COLD_TRAIL = 6;

/** In double-blind play: what ground we have seen, and where to look next. It uses only what the seat was sent. */
export class Scouting {
  /** By hex, the round in which it was last in sight. */
  #seen = new Int16Array(0);

  /** Where a unit should go while no enemy is in sight. */
  goalFor(game: Game, unit: PlacedUnit): Hex {
    const { board, round } = game;
    if (!game.isDoubleBlind) return board.centre;
    this.#lookAround(game, unit);
    const trail = [...game.sightings.values()].filter(
      (last) =>
        round - last.round < COLD_TRAIL &&
        board.distance(unit.position.hex, last.hex) > 2 &&
        this.#seen[last.hex] <= last.round + 1,
    );
    const freshest = best(trail, (last) => last.round);
    if (freshest) return freshest.hex;
    const staleness = (hex: Hex): number => Math.max(0, round - this.#seen[hex]);
    const sectors = groupBy(
      upTo(board.size),
      (hex) => Math.floor(board.row(hex) / SECTOR) * board.width + Math.floor(board.column(hex) / SECTOR),
    );
    const heartOf = (hexes: Hex[]): Hex =>
      best(hexes, (hex) => -sum(hexes, (other) => staleness(other) * board.distance(hex, other))) ?? hexes[0];
    const sector =
      best(
        sectors.values(),
        (hexes) => sum(hexes, staleness) / (SECTOR + board.distance(unit.position.hex, hexes[hexes.length >> 1])),
      ) ?? [];
    const goal = heartOf(sector);
    // Ground that we cannot get a look at must not hold us for ever.
    for (const hex of sector) this.#seen[hex] = Math.min(round, this.#seen[hex] + 1);
    return goal;
  }

  #lookAround({ board, round, setting }: Game, { design, position }: PlacedUnit): void {
    if (this.#seen.length !== board.size) this.#seen = new Int16Array(board.size).fill(NEVER);
    const eye = eyeOf(design, position);
    for (let hex = 0; hex < board.size; hex++) {
      const range = board.distance(position.hex, hex);
      if (range > (setting?.visualRange ?? Infinity)) continue;
      const there = { hex, elevation: 0 - board.terrain.water[hex], height: 1 };
      if (range <= 1 || sightsOf(board).between(eye, there) !== BLOCKED) this.#seen[hex] = round;
    }
  }
}
