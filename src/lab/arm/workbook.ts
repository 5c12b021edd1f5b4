import writeExcelFile from 'write-excel-file/node';
import type { ArmGame, ArmStore } from './store.ts';

type Cell = string | number | boolean | null;

function gameCells(game: ArmGame): Record<string, Cell> {
  return {
    scenario: game.scenario ?? null,
    engine: game.engine,
    bot: game.bot,
    faction: game.faction,
    opponent: game.opponent ?? null,
    winner: game.winner,
    score: game.score,
    rounds: game.rounds,
    ...game.decisions,
    moveMsMean: game.moveMs.mean,
    opponentMoveMsMean: game.opponentMoveMs?.mean ?? null,
    seconds: game.seconds,
    incident: game.incident ? `${game.incident.kind} (${game.incident.side}): ${game.incident.text}` : null,
  };
}

/** Writes an arm's finished pairs as a workbook. Its cells have types, so no name is taken for a formula or a date. */
export async function writeWorkbook(store: ArmStore, path: string): Promise<{ games: number; units: number }> {
  const played = [...store.pairs()].flatMap(([index, pair]) =>
    pair.map((game, leg) => ({ place: { pair: index + 1, leg: 'ab'[leg] }, game })),
  );
  const games = played.map(({ place, game }) => ({ ...place, ...gameCells(game) }));
  const units = played.flatMap(({ place, game }) => game.units.map((unit) => ({ ...place, ...unit })));
  const sheets = Object.entries({ games, units }).map(([sheet, rows]) => ({
    sheet,
    stickyRowsCount: 1,
    data: [Object.keys(rows[0] ?? { pair: 0 }), ...rows.map((row): Cell[] => Object.values(row))],
  }));
  await writeExcelFile(sheets).toFile(path);
  return { games: games.length, units: units.length };
}
