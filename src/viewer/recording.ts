import { HexlanceError, messageOf } from '../game/errors.ts';
import type { RefereeMessage } from '../game/messages.ts';
import type { Objection, Order } from '../game/orders.ts';
import type { Phase, Request } from '../game/request.ts';
import { playerIn, recordEntry } from '../seat/replay.ts';
import { GAME_RECORD, type Player } from '../seat/run-log.ts';
import { request as requestSchema } from '../wire/message-schema.ts';
import { validate } from '../wire/validate.ts';
import { type Line, LineTail } from './line-tail.ts';
import type { Batch, Cue } from './views.ts';

/** A message that the seat heard, and the order that it drew. */
export interface Step {
  /** A request is here without its menus. */
  message: RefereeMessage;
  order?: Order;
  /** For a request or a refusal, the whole request. */
  request?: () => Request;
}

export interface RecordedTurn {
  request: number;
  round: number;
  phase: Phase;
  order: Order;
  refusals: ({ order: Order } & Objection)[];
  /** The step that drew the accepted order. */
  step: number;
}

const NO_ORDER: Order = { type: 'pass' };

/** A game's record, as far as it has been written and can be read. */
export class Recording {
  readonly steps: Step[] = [];
  readonly turns: RecordedTurn[] = [];
  readonly #cues: Cue[] = [];
  readonly #tail: LineTail;
  #round = 0;
  #open?: Omit<RecordedTurn, 'order'>;
  #ended = false;
  #fault?: string;

  constructor(path: string) {
    this.#tail = new LineTail(path, GAME_RECORD);
  }

  get path(): string {
    return this.#tail.path;
  }

  /** Absent if the bot was not our scoring core. */
  get player(): Player | undefined {
    return this.#tail.header ? playerIn(this.#tail.header) : undefined;
  }

  /** Reads what has been added. Damage ends the record there, but a file of another kind is an error. */
  refresh(): this {
    if (this.#fault !== undefined) return this;
    try {
      for (const line of this.#tail.read()) this.#take(line);
    } catch (error) {
      if (!this.#tail.header) throw error;
      this.#fault = messageOf(error);
    }
    return this;
  }

  /** Throws unless the file has at least its first line. */
  checked(): this {
    if (!this.refresh().#tail.header) throw new HexlanceError(`${this.path} is not a ${GAME_RECORD.format} file`);
    return this;
  }

  /** `playing` says that the game is known to be going on. */
  batch(from: number, playing: boolean): Batch {
    const state = this.#ended ? 'whole' : playing && this.#fault === undefined ? 'live' : 'incomplete';
    return { cues: this.#cues.slice(from), state, fault: this.#fault };
  }

  #take({ number, text, value }: Line): void {
    const what = `Line ${number} of the record`;
    const { heard } = (value ?? {}) as { heard?: { type?: unknown } };
    // Menus are most of a record, so each is checked only if a decision needs it.
    const light = heard?.type === 'request' ? { heard: { ...heard, zones: [], shots: [], blows: [] } } : value;
    const entry = validate(recordEntry, light, what);
    if ('heard' in entry) this.#hear(entry.heard, () => validate(requestSchema, JSON.parse(text).heard, what));
    else if (entry.said.type === 'answer' && entry.said.request === this.#open?.request)
      this.steps[this.#open.step].order ??= entry.said.order;
  }

  #hear(message: RefereeMessage, whole: () => Request): void {
    const step = this.steps.length;
    this.steps.push({ message });
    if (message.type === 'request') {
      this.steps[step].request = whole;
      this.#open = { request: message.id, round: this.#round, phase: message.phase, refusals: [], step };
    } else if (message.type === 'refusal' || message.type === 'accepted') {
      const open = this.#open;
      if (open?.request !== message.request) return;
      const { order = NO_ORDER, request } = this.steps[open.step];
      if (message.type === 'accepted') {
        this.#cues.push({
          type: 'turn',
          turn: this.turns.length,
          phase: open.phase,
          order,
          refusals: open.refusals.length,
        });
        this.turns.push({ ...open, order });
        this.#open = undefined;
      } else {
        open.refusals.push({ order, reason: message.reason, element: message.element, text: message.text });
        open.step = step;
        this.steps[step].request = request;
      }
    } else {
      if (message.type === 'update') this.#round = message.round;
      this.#ended ||= message.type === 'result';
      this.#cues.push(message);
    }
  }
}
