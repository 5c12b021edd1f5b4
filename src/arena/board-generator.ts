import type { BoardFile, DrawnHex } from '../files/board-file.ts';
import { upTo } from '../game/collections.ts';
import { Grid, type Hex, OFF_BOARD } from '../game/hex.ts';
import { Random } from '../game/random.ts';

/** A mapsheet of hills, woods, rough and ponds. The same seed draws the same one. */
export function generateBoard(seed: number, width = 16, height = 17): BoardFile {
  const random = new Random(seed);
  const grid = new Grid(width, height);
  const hexes: DrawnHex[] = upTo(grid.size).map(() => ({ level: 0, terrain: [], theme: '' }));
  const sheets = grid.size / (16 * 17);
  const patches = (fewest: number, most: number, size: number): Hex[][] =>
    upTo(Math.round((fewest + random.below(most - fewest + 1)) * sheets)).map(() =>
      patch(grid, random, 2 + random.below(size)),
    );
  const isBare = (hex: Hex): boolean => hexes[hex].terrain.length === 0;

  for (const hill of patches(1, 4, 20)) {
    // The hexes that grew first are its heart, and stand highest.
    const top = 1 + random.below(hill.length > 10 ? 3 : 2);
    hill.forEach((hex, rank) => {
      hexes[hex].level = Math.max(hexes[hex].level, Math.ceil(top * (1 - rank / hill.length) ** 2));
    });
  }
  for (const pond of patches(0, 1, 9)) {
    for (const [rank, hex] of pond.entries()) {
      if (hexes[hex].level === 0 && isBare(hex))
        hexes[hex].terrain.push({ kind: 'water', level: rank < pond.length / 5 - 1 ? 2 : 1 });
    }
  }
  for (const hex of patches(4, 10, 6).flat()) {
    if (isBare(hex))
      hexes[hex].terrain.push(
        { kind: 'woods', level: random.below(4) === 0 ? 2 : 1 },
        { kind: 'foliage_elev', level: 2 },
      );
  }
  for (const hex of patches(0, 3, 4).flat()) {
    if (isBare(hex)) hexes[hex].terrain.push({ kind: 'rough', level: 1 });
  }
  return { width, height, roadsExitToPavement: true, hexes };
}

/** A blot of hexes that grows outward from a random one. */
function patch(grid: Grid, random: Random, size: number): Hex[] {
  const hexes = [random.below(grid.size)];
  while (hexes.length < Math.min(size, grid.size)) {
    const next = grid.neighbour(random.pick(hexes), random.below(6));
    if (next !== OFF_BOARD && !hexes.includes(next)) hexes.push(next);
  }
  return hexes;
}
