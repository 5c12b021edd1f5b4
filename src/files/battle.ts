import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BoardMap } from '../game/board.ts';
import { HexlanceError } from '../game/errors.ts';
import { Random } from '../game/random.ts';
import type { Scenario } from '../game/scenario.ts';
import { assemble, type LaidSheet } from './assemble.ts';
import { type BoardFile, checkBoardSize, parseBoard } from './board-file.ts';
import { packaged, readText } from './disk.ts';
import { parseScenario, RANDOM_SHEET } from './scenario-file.ts';

const ENDING = '.board';
export const DEFAULT_SCENARIO = packaged('scenarios/lance.mms');

/** A scenario with its mapsheets found and laid. */
export interface Battle {
  scenario: Scenario;
  /** Where the scenario's other files are. */
  folder: string;
  sheets: LaidSheet[];
  map: BoardMap;
}

/** The seed draws any random mapsheets. An install, if there is one, lends its boards. */
export function loadBattle(path: string, seed: number, install?: string): Battle {
  const scenario = parseScenario(readText(path, 'scenario'), path);
  scenario.name ||= basename(path);
  return layBattle(scenario, dirname(path), seed, install);
}

export function layBattle(scenario: Scenario, folder: string, seed: number, install?: string): Battle {
  const official = install ? [join(install, 'userdata', 'data', 'boards'), join(install, 'data', 'boards')] : [];
  const shelves = [folder, join(folder, 'boards'), ...official, packaged('scenarios/boards')];
  const random = new Random(seed);
  const sheets = scenario.sheets.map(({ name, rotated }): LaidSheet => {
    const board = name === RANDOM_SHEET ? drawBoard(shelves, scenario, random) : namedBoard(shelves, name, install);
    // Refused at the first sheet, before the rest are read.
    checkBoardSize(board.width * scenario.columns, board.height * scenario.rows, 'The assembled board');
    return { board, rotated };
  });
  const map = assemble(sheets, scenario.columns, scenario.rows);
  for (const { design, start } of scenario.factions.flatMap(({ units }) => units)) {
    if (start && (Math.min(start.column, start.row) < 0 || start.column >= map.width || start.row >= map.height)) {
      throw new HexlanceError(
        `${design} starts at column ${start.column + 1}, row ${start.row + 1}, which is off the board`,
      );
    }
  }
  return { scenario, folder, sheets, map };
}

export function readBoard(path: string): BoardFile {
  return parseBoard(readText(path, 'board'), path);
}

function namedBoard(shelves: string[], name: string, install?: string): BoardFile {
  for (const shelf of shelves) {
    const path = findPath(shelf, name + ENDING);
    if (path) return readBoard(path);
  }
  const hint = install ? `and in ${install}` : 'but found no MegaMek to take official boards from';
  throw new HexlanceError(`Unknown board "${name}". Looked beside the scenario and among our own boards, ${hint}`);
}

function drawBoard(shelves: string[], { random: wanted }: Scenario, random: Random): BoardFile {
  const folders = wanted.folders.length > 0 ? wanted.folders : [''];
  for (const shelf of shelves) {
    const paths = folders.flatMap((name) => boardsIn(findPath(shelf, name)));
    for (const path of random.shuffled(paths)) {
      const board = readBoard(path);
      if (board.width === wanted.width && board.height === wanted.height) return board;
    }
  }
  throw new HexlanceError(`There is no ${wanted.width} by ${wanted.height} board to draw a random mapsheet from`);
}

export function boardsIn(folder: string | undefined): string[] {
  if (folder === undefined || !isFolder(folder)) return [];
  const names = readdirSync(folder).filter((name) => name.toLowerCase().endsWith(ENDING));
  return names.sort().map((name) => join(folder, name));
}

/** Scenarios are often written on systems where the letter case of a path does not matter. */
export function findPath(root: string, relative: string): string | undefined {
  let path = root;
  for (const part of relative.split(/[\\/]/).filter(Boolean)) {
    if (!isFolder(path)) return undefined;
    const name = existsSync(join(path, part))
      ? part
      : readdirSync(path).find((entry) => entry.toLowerCase() === part.toLowerCase());
    if (name === undefined) return undefined;
    path = join(path, name);
  }
  return path;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
