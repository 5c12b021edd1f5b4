import type { Board } from '../game/board.ts';
import type { Hex } from '../game/hex.ts';
import type { Stand } from '../rules/stand.ts';

/** A number for a stand's hex and way of getting there, whatever its facing. */
export function placeKey({ hex, prone, gait }: Stand): number {
  return hex * 8 + (prone ? 4 : 0) + (gait === 'jump' ? 3 : gait === 'run' ? 2 : gait === 'walk' ? 1 : 0);
}

/** Degrees between a facing and some enemies, on average, the nearer counting far more. */
export function facingError(board: Board, hex: Hex, facing: number, enemies: readonly Hex[]): number {
  let turn = 0;
  let nearness = 0;
  for (const enemy of enemies) {
    const degrees = board.relativeBearing(hex, facing, enemy);
    const reach = 2 + board.distance(hex, enemy);
    turn += Math.min(degrees, 360 - degrees) / (reach * reach);
    nearness += 1 / (reach * reach);
  }
  return turn / nearness;
}

/** Most stands differ from another only in turning their back. This keeps the `count` best facings of each place. */
export function facingTheFight(
  board: Board,
  stands: readonly Stand[],
  enemies: readonly Hex[],
  count: number,
): Stand[] {
  const places = new Map<number, { stand: Stand; error: number }[]>();
  for (const stand of stands) {
    const key = placeKey(stand);
    const entry = { stand, error: facingError(board, stand.hex, stand.facing, enemies) };
    const kept = places.get(key);
    if (!kept) {
      places.set(key, [entry]);
      continue;
    }
    let at = kept.push(entry) - 1;
    for (; at > 0 && kept[at - 1].error > entry.error; at--) kept[at] = kept[at - 1];
    kept[at] = entry;
  }
  const best: Stand[] = [];
  for (const kept of places.values()) {
    // Paths to one facing that differ in risk or movement modifier count as one.
    for (let index = 0, facings = 0; index < kept.length; index++) {
      if (index === 0 || kept[index].stand.facing !== kept[index - 1].stand.facing) facings++;
      if (facings <= count) best.push(kept[index].stand);
    }
  }
  return best;
}
