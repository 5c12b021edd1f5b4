import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import type { Instructions } from '../bot/behavior.ts';
import type { EffortName } from '../bot/effort.ts';
import { columnsOf, SCORED_PHASES } from '../bot/features/basis.ts';
import type { Weights } from '../bot/weights.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import type { DecisionEntry, Journal } from './journal.ts';

export const GAME_RECORD = { file: 'game.jsonl', format: 'hexlance-game', version: 1 } as const;
export const DECISION_LOG = { file: 'decisions.jsonl', format: 'hexlance-decisions', version: 1 } as const;

/** What a replay needs to know of the bot that played. */
export interface Player {
  weights: Weights;
  effort: EffortName;
  instructions?: Instructions;
}

/** A file of JSON lines, which are turned to text and written only on `flush`. */
class Lines {
  readonly #file: number;
  #waiting: unknown[] = [];

  constructor(path: string) {
    this.#file = openSync(path, 'w');
  }

  add(value: unknown): void {
    this.#waiting.push(value);
  }

  flush(): void {
    if (this.#waiting.length > 0)
      writeFileSync(this.#file, this.#waiting.map((value) => `${JSON.stringify(value)}\n`).join(''));
    this.#waiting = [];
  }

  close(): void {
    this.flush();
    closeSync(this.#file);
  }
}

/** A game's record, decision log and notes, in one folder. All are whole up to the last message. */
export class RunLog implements Journal {
  readonly #record: Lines;
  readonly #decisions: Lines;
  readonly #notes: number;
  readonly #logger: Logger;
  readonly #player?: Player;

  constructor(folder: string, player?: Player) {
    mkdirSync(folder, { recursive: true });
    this.#player = player;
    this.#record = new Lines(join(folder, GAME_RECORD.file));
    this.#decisions = new Lines(join(folder, DECISION_LOG.file));
    this.#notes = openSync(join(folder, 'hexlance.log'), 'w');
    this.#logger = pino({ base: null }, { write: (line) => writeFileSync(this.#notes, line) });
    const who = player && { weights: player.weights, effort: player.effort, instructions: player.instructions };
    const columns = Object.fromEntries(SCORED_PHASES.map((phase) => [phase, columnsOf(phase)]));
    this.#record.add({ format: GAME_RECORD.format, version: GAME_RECORD.version, ...who });
    this.#decisions.add({ format: DECISION_LOG.format, version: DECISION_LOG.version, ...who, columns });
    this.flush();
  }

  heard(message: RefereeMessage): void {
    // Without timings, the same game makes the same file.
    this.#record.add({ heard: message.type === 'accepted' ? { ...message, elapsedMs: undefined } : message });
  }

  said(message: SeatMessage): void {
    this.#record.add({ said: message });
  }

  decided(entry: DecisionEntry): void {
    const usual = entry.phase === 'other' ? undefined : this.#player?.weights.phases[entry.phase];
    const changed = Object.entries(entry.weights ?? {}).filter(([name, weight]) => weight !== usual?.[name]);
    this.#decisions.add({ ...entry, weights: changed.length > 0 ? Object.fromEntries(changed) : undefined });
  }

  note(text: string, error?: unknown): void {
    if (error === undefined) this.#logger.info(text);
    else this.#logger.error({ err: error }, text);
  }

  debrief(text: string): void {
    this.#logger.info(`DEBRIEF ${text}`);
  }

  flush(): void {
    this.#record.flush();
    this.#decisions.flush();
  }

  close(): void {
    this.#record.close();
    this.#decisions.close();
    closeSync(this.#notes);
  }
}
