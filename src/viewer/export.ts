import { gzipSync } from 'node:zlib';
import { pageHtml } from './html.ts';
import type { Run } from './run.ts';
import type { PackedGame } from './views.ts';

/** Of an arm's lost games. Each takes a second or two to work through, and a few hundred kilobytes. */
export const LOSSES_EXPORTED = 20;

function packed(value: unknown): string {
  return gzipSync(JSON.stringify(value)).toString('base64');
}

/** One page that needs no server, with every decision of its games worked out. */
export async function exportRun(run: Run): Promise<string> {
  const { view } = run;
  const losses = view.arm?.games.filter(({ id, score }) => score === 0 && view.records.includes(id));
  const records = losses?.slice(0, LOSSES_EXPORTED).map(({ id }) => id) ?? view.records;
  const parts: Record<string, string> = { run: packed({ ...view, records }), spread: packed(await run.spread()) };
  for (const id of records) {
    const debriefs = run.game(id);
    const { recording } = debriefs;
    const game: PackedGame = {
      batch: recording.batch(0, false),
      decisions: recording.turns.map((_, turn) => debriefs.decision(turn)),
    };
    parts[`game ${id}`] = packed(game);
  }
  return pageHtml(parts);
}
