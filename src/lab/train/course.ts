import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { ROUND_LIMIT } from '../../arena/arena.ts';
import type { Weights } from '../../bot/weights.ts';
import type { Battle } from '../../files/battle.ts';
import { upTo } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { Random } from '../../game/random.ts';
import type { Suite } from '../arm/plan.ts';
import { pairOf } from '../arm/plan.ts';
import type { Leg, Runner } from '../arm/runner.ts';
import type { Contestant } from '../contestant.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport } from '../game-report.ts';
/** What a training run plays. */
export interface Course {
  suites: Suite[];
  start: Weights;
  /** Each game's opponent is drawn from these. */
  opponents: Contestant[];
  seed: number;
  /** In each round. */
  games: number;
}

/** One scenario in this many is never trained on, and gives the learning curve. */
const HOLD_OUT = 5;

/** Plays a course's games in the arena, on threads or on a queue's workers. */
export class Classroom {
  readonly taught: Battle[];
  readonly heldOut: Battle[];
  readonly #course: Course;
  readonly #runner: Runner;

  constructor(course: Course, runner: Runner) {
    const battles = course.suites.flatMap((suite) => suite.battles);
    this.taught = battles.filter((_, index) => index % HOLD_OUT < HOLD_OUT - 1);
    this.heldOut = battles.filter((_, index) => index % HOLD_OUT === HOLD_OUT - 1);
    this.#course = course;
    this.#runner = runner;
  }

  /** The scenarios in turn, on each side in turn. */
  fixture(battles: readonly Battle[], index: number, weights: Weights, random: Random): Fixture {
    const side = Math.floor(index / battles.length) % 2;
    const theirs = random.pick(this.#course.opponents);
    const plan = {
      seed: random.seed(),
      ours: { type: 'hexlance', weights, effort: 'fast' },
      theirs,
      roundLimit: ROUND_LIMIT,
    } as const;
    return pairOf(plan, { battles: [battles[index % battles.length]] }, 0)[side];
  }

  /** Plays some batches of games, and hands each batch's reports on in order, whichever ends first. */
  async play(
    count: number,
    batchAt: (index: number) => Fixture[],
    take: (games: GameReport[], index: number) => void,
    folder?: string,
  ): Promise<void> {
    const finished = new Map<number, GameReport[]>();
    let [begun, taken] = [0, 0];
    const lane = async (): Promise<void> => {
      for (let index = begun++; index < count; index = begun++) {
        const games: GameReport[] = [];
        const legs = batchAt(index).map(
          (fixture, leg): Leg => ({
            fixture,
            folder: folder && join(folder, `${index}-${leg}`),
            done: (game) => {
              if (game.incident) throw new HexlanceError(`A training game stopped: ${game.incident.text}`);
              games.push(game);
            },
          }),
        );
        await this.#runner.playPair(`train-${randomUUID()}`, legs);
        finished.set(index, games);
        for (let next = finished.get(taken); next; next = finished.get(taken)) {
          finished.delete(taken);
          take(next, taken++);
        }
      }
    };
    await Promise.all(upTo(this.#runner.capacity).map(lane)).finally(() => {
      begun = count;
    });
  }
}
