import { z } from 'zod';
import type { Columns } from '../bot/features/feature.ts';
import type { DecisionEntry } from '../seat/journal.ts';
import { DECISION_LOG } from '../seat/run-log.ts';
import { order } from '../wire/message-schema.ts';
import { LineTail } from './line-tail.ts';
import type { RecordedTurn } from './recording.ts';

/** A decision with the names and weights of its columns. */
export interface Weighed {
  entry: DecisionEntry;
  columns: readonly string[];
  weights: Columns;
}

const columns = z.record(z.string(), z.number());
const header = z.object({
  columns: z.record(z.string(), z.array(z.string())),
  weights: z.object({ phases: z.record(z.string(), columns) }).optional(),
});
const readable = z.object({
  situation: z.object({}),
  weights: columns.optional(),
  menu: z.array(
    z.object({ order, score: z.number(), features: z.array(z.number().nullable()), attacks: z.array(z.object({})) }),
  ),
});

/** A bridge that rejoins numbers its requests afresh, so the number alone does not name a turn. */
function keyOf({ round, phase, request, order: given }: Partial<RecordedTurn | DecisionEntry>): string {
  return [round, phase, request, given?.unit].join();
}

/** What the bot wrote down as it played. A game opens without it, so a log that cannot be read is as good as none. */
export class DecisionLog {
  readonly #tail: LineTail;
  readonly #entries = new Map<string, DecisionEntry>();

  constructor(path: string) {
    this.#tail = new LineTail(path, DECISION_LOG);
  }

  find(turn: RecordedTurn): Weighed | undefined {
    try {
      for (const { value } of this.#tail.read()) if (value) this.#entries.set(keyOf(value), value as DecisionEntry);
    } catch {
      return undefined;
    }
    const entry = this.#entries.get(keyOf(turn));
    const { data } = header.safeParse(this.#tail.header);
    if (!entry || !data || !readable.safeParse(entry).success) return undefined;
    const weights = { ...data.weights?.phases[turn.phase], ...entry.weights };
    return { entry, columns: data.columns[turn.phase] ?? [], weights };
  }
}
