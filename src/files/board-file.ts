import { HexlanceError } from '../game/errors.ts';
import { Grid } from '../game/hex.ts';
import { LIMITS } from '../game/limits.ts';

export interface DrawnTerrain {
  kind: string;
  level: number;
  /** Absent when they follow from the neighbouring hexes. */
  exits?: number;
}

export interface DrawnHex {
  level: number;
  terrain: DrawnTerrain[];
  theme: string;
}

/** A MegaMek .board file, as drawn. */
export interface BoardFile {
  width: number;
  height: number;
  roadsExitToPavement: boolean;
  hexes: DrawnHex[];
}

const HEX_LINE = /^hex\s+\S+\s+(-?\d+)(?:\s+"([^"]*)"(?:\s+"([^"]*)")?)?\s*(?:#.*)?$/i;
const TERRAIN = /^([a-z_]\w*):(-?\d+)(?::(-?\d+))?$/;

export function checkBoardSize(width: number, height: number, what: string): void {
  if (Math.min(width, height) < 1) throw new HexlanceError(`${what} has no hexes`);
  if (Math.max(width, height) > LIMITS.boardSide || width * height > LIMITS.boardHexes) {
    throw new HexlanceError(
      `${what} is ${width} by ${height}, over the limit of ${LIMITS.boardSide} a side and ${LIMITS.boardHexes} hexes`,
    );
  }
}

/** As in MegaMek, hexes fill the board row by row in the order written, whatever their labels. */
export function parseBoard(text: string, path: string): BoardFile {
  const board: BoardFile = { width: 0, height: 0, roadsExitToPavement: true, hexes: [] };
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.trim();
    const [keyword, first, second] = line.toLowerCase().split(/\s+/, 3);
    const where = `${path}, line ${index + 1}`;
    if (keyword === 'end') break;
    if (keyword === 'size') {
      if (!/^\d+ \d+$/.test(`${first} ${second}`)) throw new HexlanceError(`${where}: expected "size WIDTH HEIGHT"`);
      board.width = Number(first);
      board.height = Number(second);
      checkBoardSize(board.width, board.height, `The board ${path}`);
    } else if (keyword === 'option' && first === 'exit_roads_to_pavement') {
      board.roadsExitToPavement = second !== 'false';
    } else if (keyword === 'hex') {
      board.hexes.push(parseHex(line, where));
    }
  }
  if (board.width === 0) throw new HexlanceError(`${path} is not a board: it has no "size" line`);
  if (board.hexes.length !== board.width * board.height) {
    throw new HexlanceError(`${path} is ${board.width} by ${board.height}, but lists ${board.hexes.length} hexes`);
  }
  return board;
}

function parseHex(line: string, where: string): DrawnHex {
  const match = HEX_LINE.exec(line);
  if (!match) throw new HexlanceError(`${where}: expected a hex such as: hex 0101 0 "woods:1" ""`);
  const [, level, list = '', theme = ''] = match;
  const items = list.toLowerCase().replace(/\s/g, '').split(';').filter(Boolean);
  const terrain = items.map((item): DrawnTerrain => {
    const parts = TERRAIN.exec(item);
    if (!parts) throw new HexlanceError(`${where}: "${item}" is not a terrain such as woods:1 or road:1:9`);
    return { kind: parts[1], level: Number(parts[2]), exits: parts[3] === undefined ? undefined : Number(parts[3]) };
  });
  return { level: Number(level), terrain, theme };
}

export function formatBoard(board: BoardFile, comment?: string): string {
  const grid = new Grid(board.width, board.height);
  const hexes = board.hexes.map(({ level, terrain, theme }, hex) => {
    const items = terrain.map((item) =>
      [item.kind, item.level, item.exits].filter((part) => part !== undefined).join(':'),
    );
    return `hex ${grid.name(hex)} ${level} "${items.join(';')}" "${theme}"`;
  });
  return [
    ...(comment ? [`# ${comment}`] : []),
    `size ${board.width} ${board.height}`,
    ...(board.roadsExitToPavement ? [] : ['option exit_roads_to_pavement false']),
    ...hexes,
    'end\n',
  ].join('\n');
}
