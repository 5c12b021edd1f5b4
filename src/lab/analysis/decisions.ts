import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { SCORED_PHASES, type ScoredPhase } from '../../bot/features/basis.ts';
import { jsonLines } from '../../files/json-lines.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { DecisionEntry, LoggedCandidate, UnitFacts } from '../../seat/journal.ts';
import { DECISION_LOG } from '../../seat/run-log.ts';
import { validate } from '../../wire/validate.ts';
import { ARM } from '../arm/store.ts';

/** A logged decision that had a scored menu. */
export interface ScoredDecision {
  phase: ScoredPhase;
  unit: UnitFacts;
  /** The chosen candidate first. */
  menu: LoggedCandidate[];
  /** As its own log names them. */
  columns: readonly string[];
  weights: Readonly<Record<string, number>>;
}

const byPhase = <T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> => z.record(z.string(), value);
const header = z.object({
  columns: byPhase(z.array(z.string())),
  weights: z.object({ phases: byPhase(z.record(z.string(), z.number())) }).optional(),
});

/** An arm's smoke game is not one of its games. */
function* logsUnder(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const isArm = entries.some(({ name }) => name === ARM.file);
  for (const entry of entries) {
    if (entry.isDirectory() && !(isArm && entry.name === 'smoke')) yield* logsUnder(join(folder, entry.name));
    else if (entry.name === DECISION_LOG.file) yield join(folder, entry.name);
  }
}

/** Streams the scored decisions of some logs, or of the folders that hold them. */
export async function* scoredDecisions(sources: readonly string[]): AsyncGenerator<ScoredDecision> {
  let found = false;
  for (const source of sources) {
    const stats = statSync(source, { throwIfNoEntry: false });
    if (!stats) throw new HexlanceError(`There is no log or folder ${source}`);
    for (const path of stats.isDirectory() ? logsUnder(source) : [source]) {
      for await (const decision of decisionsIn(path)) {
        found = true;
        yield decision;
      }
    }
  }
  if (!found)
    throw new HexlanceError(`No scored decision is logged in ${sources.join(', ')}. An arena arm needs --logs`);
}

async function* decisionsIn(path: string): AsyncGenerator<ScoredDecision> {
  let heading: z.infer<typeof header> | undefined;
  for await (const line of jsonLines(path, DECISION_LOG)) {
    if (!heading) {
      heading = validate(header, line, `The first line of ${path}`);
      continue;
    }
    const { phase: logged, unit, menu, weights } = (line ?? {}) as Partial<DecisionEntry>;
    if (!Array.isArray(menu)) throw new HexlanceError(`${path} holds a line that is not a decision`);
    const phase = SCORED_PHASES.find((scored) => scored === logged);
    if (!phase || !unit || menu.length === 0) continue;
    const columns = heading.columns[phase] ?? [];
    if (menu.some((candidate) => candidate?.features?.length !== columns.length))
      throw new HexlanceError(`${path} holds a candidate whose features do not fit its columns`);
    yield { phase, unit, menu, columns, weights: { ...heading.weights?.phases[phase], ...weights } };
  }
}
