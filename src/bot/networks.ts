import { groupBy } from '../game/collections.ts';
import type { Game } from '../game/game.ts';
import type { Hex } from '../game/hex.ts';
import type { PlacedUnit, Unit } from '../game/unit.ts';
import type { Stance } from './stance.ts';

/** The C3 networks on the board, and the ECM that jams them. */
export class Networks {
  readonly #game: Game;
  readonly #members: Map<string | undefined, PlacedUnit[]>;
  readonly #jammers: PlacedUnit[];
  /** By unit and then by hex, how near another of its network is. -1 until worked out. */
  readonly #nearest: (Int16Array | undefined)[] = [];

  constructor(game: Game) {
    const units = game.onBoard();
    this.#game = game;
    this.#jammers = units.filter(({ condition }) => condition.ecm !== undefined);
    const linked = units.filter(
      (unit) => unit.condition.network !== undefined && !this.#isJammed(unit, unit.position.hex),
    );
    this.#members = groupBy(linked, ({ condition }) => condition.network);
  }

  /** What a shot gains by taking its range bracket from the nearest unit of its network. */
  bonus({ fighter: { unit, firepower }, hex }: Stance, target: Hex, range: number): number {
    const nearest = this.#nearestFriend(unit, target);
    if (nearest >= range || (this.#jammers.length > 0 && this.#isJammed(unit, hex))) return 0;
    return firepower.gainFromSpotter(range, nearest);
  }

  #nearestFriend(unit: Unit, target: Hex): number {
    const { board } = this.#game;
    const known = this.#nearest[unit.id] ?? new Int16Array(board.size).fill(-1);
    this.#nearest[unit.id] = known;
    if (known[target] < 0) {
      const friends = this.#members.get(unit.condition.network)?.filter(({ id }) => id !== unit.id) ?? [];
      known[target] = Math.min(board.size, ...friends.map(({ position }) => board.distance(position.hex, target)));
    }
    return known[target];
  }

  #isJammed(unit: Unit, hex: Hex): boolean {
    const game = this.#game;
    return this.#jammers.some(
      (jammer) =>
        game.board.distance(jammer.position.hex, hex) <= (jammer.condition.ecm ?? 0) &&
        game.teamOf(jammer) !== game.teamOf(unit),
    );
  }
}
