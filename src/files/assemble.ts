import type { BoardMap, Ground, Terrain } from '../game/board.ts';
import { sum } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import { FACINGS, Grid, type Hex, OFF_BOARD } from '../game/hex.ts';
import { type BoardFile, checkBoardSize, type DrawnHex, type DrawnTerrain } from './board-file.ts';

export interface LaidSheet {
  board: BoardFile;
  rotated: boolean;
}

/** MegaMek turns these exits with the sheet, and leaves a cliff's as they were. */
const TURNING_EXITS = new Set(['road', 'building', 'fuel_tank', 'bridge']);
const JOINING = new Set(['pavement', 'road', 'bridge', 'water']);

/** Lays mapsheets, given column by column, into one board as MegaMek does. */
export function assemble(sheets: readonly LaidSheet[], columns: number, rows: number): BoardMap {
  const { width, height } = sheets[0].board;
  if (sheets.some(({ board }) => board.width !== width || board.height !== height)) {
    throw new HexlanceError('The mapsheets of a scenario must all be the same size');
  }
  checkBoardSize(width * columns, height * rows, 'The assembled board');
  const grid = new Grid(width * columns, height * rows);
  const laid = sheets.map(({ board, rotated }) => (rotated ? board.hexes.map(turnedAbout).reverse() : board.hexes));
  const drawn = Array.from({ length: grid.size }, (_, hex) => {
    const [column, row] = [grid.column(hex), grid.row(hex)];
    return laid[Math.floor(column / width) * rows + Math.floor(row / height)][
      (row % height) * width + (column % width)
    ];
  });
  const roadsExit = sheets.every(({ board }) => board.roadsExitToPavement);
  return {
    width: grid.width,
    height: grid.height,
    hexes: drawn.map((_, hex) => groundOf(grid, drawn, hex, roadsExit)),
  };
}

function turnedAbout(hex: DrawnHex): DrawnHex {
  const turn = (item: DrawnTerrain): DrawnTerrain =>
    item.exits !== undefined && TURNING_EXITS.has(item.kind)
      ? { ...item, exits: ((item.exits << 3) | ((item.exits & 63) >> 3)) & 63 }
      : item;
  return { ...hex, terrain: hex.terrain.map(turn) };
}

function groundOf(grid: Grid, drawn: DrawnHex[], hex: Hex, roadsExit: boolean): Ground {
  const joins = (kind: string, next: Hex): boolean =>
    next !== OFF_BOARD &&
    drawn[next].terrain.some(
      (other) => other.kind === kind || (roadsExit && kind === 'road' && other.kind === 'pavement'),
    );
  const exitsOf = (kind: string): number =>
    JOINING.has(kind) ? sum(FACINGS, (way) => (joins(kind, grid.neighbour(hex, way)) ? 1 << way : 0)) : 0;
  const terrain = drawn[hex].terrain.map(
    ({ kind, level, exits }): Terrain => ({ kind, level, exits: exits ?? exitsOf(kind) }),
  );
  const trees = terrain.find(({ kind }) => kind === 'woods' || kind === 'jungle');
  if (trees && !terrain.some(({ kind }) => kind === 'foliage_elev')) {
    terrain.push({ kind: 'foliage_elev', level: trees.level === 3 ? 3 : 2, exits: 0 });
  }
  return { level: drawn[hex].level, terrain };
}
