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
    const { board } = this.#game;
    let nearest = range;
    for (const member of this.#members.get(unit.condition.network) ?? [])
      if (member.id !== unit.id) nearest = Math.min(nearest, board.distance(member.position.hex, target));
    if (nearest === range || this.#isJammed(unit, hex)) return 0;
    return Math.round(firepower.rangePenalty(range, range) - firepower.rangePenalty(range, nearest));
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
