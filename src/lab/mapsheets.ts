import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { boardsIn, findPath, readBoard } from '../files/battle.ts';
import type { BoardFile } from '../files/board-file.ts';
import { sum } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';

/** MegaMek's folders of printed mapsheets. */
export const MAP_SETS = [2, 3, 4, 5, 6, 7].map((set) => `Map Set ${set}`);

export const TERRAINS = ['open', 'city', 'any'] as const;
export type TerrainChoice = (typeof TERRAINS)[number];

export interface OfficialSheet {
  /** As a scenario names it. */
  name: string;
  board: BoardFile;
}

const NOT_OFFICIAL = new Set(['unofficial', 'Templates', 'scenarios']);

export function officialFolders(install: string): string[] {
  return readdirSync(join(install, 'data', 'boards'))
    .filter((name) => !NOT_OFFICIAL.has(name))
    .sort();
}

export function officialSheets(install: string, folders: readonly string[] = MAP_SETS): OfficialSheet[] {
  const sheets = folders.flatMap((folder) =>
    boardsIn(findPath(join(install, 'data', 'boards'), folder)).map((path) => ({
      name: `${folder}/${basename(path, '.board')}`,
      board: readBoard(path),
    })),
  );
  if (sheets.length === 0) throw new HexlanceError(`${install} has no boards in ${folders.join(', ')}`);
  return sheets;
}

/** Open country has no buildings and little deep water. A city is a tenth buildings or more. */
export function hasTerrain({ width, height, hexes }: BoardFile, terrain: TerrainChoice): boolean {
  const share = (kind: string, level: number): number =>
    sum(hexes, (hex) => Number(hex.terrain.some((item) => item.kind === kind && item.level >= level))) / hexes.length;
  if (width !== 16 || height !== 17) return false;
  if (terrain === 'any') return true;
  return terrain === 'city' ? share('building', 1) >= 0.1 : share('building', 1) === 0 && share('water', 1) < 0.15;
}
