import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { shortlist } from '../../bot/decision.ts';
import type { Weights } from '../../bot/weights.ts';
import { readText, readVersioned, writeJson, writeWhole } from '../../files/disk.ts';
import { writeWeights } from '../../files/weights-file.ts';
import { upTo } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import { Random } from '../../game/random.ts';
import { validateJson } from '../../wire/validate.ts';
import { scoredDecisions } from '../analysis/decisions.ts';
import type { SpreadReport } from '../analysis/spread.ts';
import { spreadOf } from '../analysis/spread.ts';
import { describeSuite } from '../arm/plan.ts';
import { provenance } from '../arm/provenance.ts';
import type { Runner } from '../arm/runner.ts';
import { nameOf } from '../contestant.ts';
import type { Fixture } from '../fixture.ts';
import type { Interval } from '../statistics.ts';
import { estimate, pentanomialOf } from '../statistics.ts';
import type { Course } from './course.ts';
import { Classroom } from './course.ts';
import { LESSON_LOG, momentsOf, refit } from './decision-fit.ts';
import type { Trial } from './outcome-tuning.ts';
import { knobsOf, meritOf, nudged, signsBy, stepsFrom } from './outcome-tuning.ts';
import { writeReport } from './report.ts';

const CHECKPOINT = { format: 'hexlance-training', version: 2 } as const;

export type Stage = 'start' | 'fit' | 'tune';

/** A point of the learning curve: the weights after one round, on the scenarios that are held out. */
export interface Round {
  stage: Stage;
  /** Trained on, in this round. */
  games: number;
  /** Absent if there are too few scenarios to hold any out. */
  heldOut?: { games: number; score: number; interval: Interval };
  /** In a round of tuning, the knobs that mattered most, with the merit that one nudge up was worth. */
  slopes?: Record<string, number>;
}

export interface Training {
  weights: Weights;
  /** As the last fit left them, before any tuning. */
  fitted: Weights;
  /** The columns that `spread` flags, which keep their starting weights. */
  refused: string[];
  curve: Round[];
}

/** Games logged for `spread`, and games that measure a round, as shares of a round's games. */
const LOGGED = 0.03;
const EXAMINED = 0.1;
/** Earlier rounds were played by other weights, so each counts for this much of the next. */
const MEMORY = 0.8;
const SLOPES_SHOWN = 12;

/** Fits and then tunes, round after round. It saves each round, and picks up after the last one saved. */
export class Trainer {
  readonly #course: Course;
  readonly #classroom: Classroom;
  readonly #folder: string;

  constructor(course: Course, runner: Runner, folder: string) {
    this.#course = course;
    this.#classroom = new Classroom(course, runner);
    this.#folder = folder;
  }

  async train(fits: number, tunings: number, onRound: (round: Round) => void): Promise<Training> {
    const { suites, start, seed, games, opponents } = this.#course;
    const path = join(this.#folder, 'checkpoint.json');
    const { code, commit } = provenance();
    const course = JSON.parse(JSON.stringify({ ...this.#course, suites: suites.map(describeSuite), code }));
    const saved = existsSync(path)
      ? validateJson(z.looseObject({}), readText(path, 'checkpoint', Infinity), path)
      : undefined;
    if (saved && !isDeepStrictEqual(saved.course, course))
      throw new HexlanceError(
        `${this.#folder} holds another training run. Resume it as it was begun, or give another --out`,
      );
    let state = saved
      ? readVersioned<Training>(path, CHECKPOINT)
      : { weights: start, fitted: start, refused: await this.#flagged(), curve: [] };
    const untuned = state.curve.filter(({ stage }) => stage !== 'tune');
    // Tuning builds on the last fit, so asking for more fits begins it again.
    if (untuned.length <= fits) state = { ...state, weights: state.fitted, curve: untuned };
    for (let round = state.curve.length; round <= Math.max(fits, untuned.length - 1) + tunings; round++) {
      const stage = round === 0 ? 'start' : round <= fits ? 'fit' : 'tune';
      const { weights, slopes } =
        stage === 'tune'
          ? await this.#tune(state, round)
          : { weights: stage === 'fit' ? await this.#fit(state, round) : start, slopes: undefined };
      const point: Round = { stage, games: round === 0 ? 0 : games, heldOut: await this.#examine(weights), slopes };
      state = {
        weights: { ...weights, name: 'trained' },
        fitted: stage === 'tune' ? state.fitted : weights,
        refused: state.refused,
        curve: [...state.curve, point],
      };
      const origin = {
        method: 'hexlance train',
        engine: 'arena',
        start: start.name,
        suites: course.suites,
        opponents: opponents.map(nameOf),
        seed,
        commit,
        refused: state.refused,
        curve: state.curve.map(({ stage: kind, games: played, heldOut }) => ({
          stage: kind,
          games: played,
          heldOut: heldOut?.score,
        })),
      };
      writeWeights(join(this.#folder, 'weights.json'), state.weights, origin);
      writeReport(this.#folder, start, state);
      writeJson(path, { ...CHECKPOINT, course, ...state });
      onRound(point);
    }
    return state;
  }

  #randomFor(round: number, index: number): Random {
    return new Random((new Random(this.#course.seed + round).seed() + index) % 2 ** 31);
  }

  async #flagged(): Promise<string[]> {
    const [room, logs] = [this.#classroom, join(this.#folder, 'spread')];
    const batch = (index: number): Fixture[] => {
      const random = this.#randomFor(0, index);
      return [room.fixture(room.taught, random.seed(), this.#course.start, random)];
    };
    await room.play(Math.ceil(LOGGED * this.#course.games), batch, () => {}, logs);
    return flaggedColumns(await spreadOf(scoredDecisions([logs])));
  }

  /** Every round is measured on the same games. */
  async #examine(weights: Weights): Promise<Round['heldOut']> {
    const room = this.#classroom;
    if (room.heldOut.length === 0) return undefined;
    const scores: number[] = [];
    const pair = (index: number): Fixture[] =>
      [0, room.heldOut.length].map((offset) =>
        room.fixture(
          room.heldOut,
          (index % room.heldOut.length) + offset,
          weights,
          this.#randomFor(0, 2 * index + Math.sign(offset)),
        ),
      );
    await room.play(Math.ceil((EXAMINED * this.#course.games) / 2), pair, ([first, second]) =>
      scores.push((first.score + second.score) / 2),
    );
    const { score, interval } = estimate(pentanomialOf(scores));
    return { games: 2 * scores.length, score, interval };
  }

  async #fit({ weights, refused }: Training, round: number): Promise<Weights> {
    const room = this.#classroom;
    const logs = upTo(round).map((earlier) => join(this.#folder, `lessons-${earlier + 1}.jsonl`));
    const log = logs[round - 1];
    writeWhole(log, `${JSON.stringify(LESSON_LOG)}\n`);
    await room.play(
      this.#course.games,
      (index) => [{ ...room.fixture(room.taught, index, weights, this.#randomFor(round, index)), study: 'explore' }],
      ([{ lesson }]) => appendFileSync(log, `${JSON.stringify(lesson)}\n`),
    );
    return refit(this.#course.start, await momentsOf(logs, MEMORY), refused);
  }

  async #tune({ weights, refused }: Training, round: number): Promise<{ weights: Weights; slopes: Round['slopes'] }> {
    const room = this.#classroom;
    const knobs = knobsOf(weights, refused);
    const nudgesBy = (random: Random): number[] => signsBy(random, knobs.length);
    const trials: Trial[] = [];
    const pair = (index: number): Fixture[] =>
      [1, -1].map((sign) => {
        // Both games are drawn from the same stream, so they differ only in the sign of the nudges.
        const random = this.#randomFor(round, index);
        const tried = nudged(
          weights,
          knobs,
          nudgesBy(random).map((nudge) => sign * nudge),
        );
        return { ...room.fixture(room.taught, index, tried, random), study: 'audit' };
      });
    await room.play(Math.ceil(this.#course.games / 2), pair, ([up, down], index) =>
      trials.push({ nudges: nudgesBy(this.#randomFor(round, index)), up: meritOf(up), down: meritOf(down) }),
    );
    const steps = stepsFrom(trials);
    const steepest = shortlist(knobs.keys(), SLOPES_SHOWN, (index) => Math.abs(steps[index].slope));
    return {
      weights: nudged(
        weights,
        knobs,
        steps.map(({ step }) => step),
      ),
      slopes: Object.fromEntries(
        steepest.map((index) => [knobs[index].name, Number(steps[index].slope.toPrecision(2))]),
      ),
    };
  }
}

/** As "phase.feature". */
export function flaggedColumns({ flags }: Pick<SpreadReport, 'flags'>): string[] {
  return [...new Set(flags.flatMap(({ phase, features }) => features.map((feature) => `${phase}.${feature}`)))];
}
