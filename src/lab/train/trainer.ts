import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ROUND_LIMIT } from '../../arena/arena.ts';
import { columnsOf } from '../../bot/features/basis.ts';
import type { Weights } from '../../bot/weights.ts';
import { readVersioned, writeJson } from '../../files/disk.ts';
import { writeWeights } from '../../files/weights-file.ts';
import { sum, upTo } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import { Random } from '../../game/random.ts';
import { describeSuite, type Suite } from '../arm/plan.ts';
import { provenance } from '../arm/provenance.ts';
import { arenaThreads } from '../arm/threads.ts';
import type { Contestant } from '../contestant.ts';
import type { Fixture } from '../fixture.ts';
import { FITTED_PHASES, type FittedPhase } from './explorer.ts';
import { CONTROLS, type Lesson, noLesson } from './lesson.ts';
import { fit, pooled, slopeOn } from './moments.ts';

const CHECKPOINT = { format: 'hexlance-training', version: 1 } as const;

export interface Course {
  suites: Suite[];
  start: Weights;
  seed: number;
  /** In each round. */
  games: number;
}

export interface Round {
  games: number;
  /** While exploring, which plays below the weights' real strength. */
  score: number;
}

interface Checkpoint {
  course: unknown;
  weights: Weights;
  moments: Lesson['moments'];
  curve: Round[];
}

/** Earlier rounds were played by other weights, so each counts for this much of the next. */
const MEMORY = 0.75;
/** Points of score by which a standard deviation of a column may plausibly differ from its starting weight. */
const LATITUDE = 0.6;
/** A noisy estimate near zero would blow every weight up. */
const LEAST_SCALE = 0.25;
const BATCH = 20;
/** The share of games against sparring. The rest are against the weights themselves. */
const SPARRING = 0.7;
/**
 * Left as they are. A fit on a few rounds' gains would gladly learn never to close with the enemy.
 * And a stand's exact damage figures are known only for the finalists, so they must not take over
 * from the estimates by which those are picked. Rare risks are drawn too seldom to be measured.
 */
const HELD =
  /^(stand_off|(given|taken)_(?!value_destroyed|knockdown).*|target_.*|can_lie_prone|has_front|tracks_heat|at_stake|overkill|arc_spread|ends_prone|.*_risk)$/;

export function refit(start: Weights, moments: Lesson['moments']): Weights {
  const fitted = (phase: FittedPhase): Record<string, number> => {
    const names = columnsOf(phase);
    const before = [...names.map((name) => start.phases[phase][name] ?? 0), ...upTo(CONTROLS).map(() => 0)];
    // Among close rivals, a point of score is worth less than a point of outcome. Only the proportions are to move.
    const scale = Math.max(LEAST_SCALE, slopeOn(moments[phase], before));
    const prior = before.map((weight) => weight * scale);
    const latitude = [
      ...names.map((name) => (HELD.test(name) ? 0 : LATITUDE * scale)),
      ...upTo(CONTROLS).map(() => 100),
    ];
    const weights = fit(moments[phase], prior, latitude).map((weight) => weight / scale);
    return Object.fromEntries(
      names.map((name, index) => [name, Number(weights[index].toPrecision(3))]).filter(([, weight]) => weight !== 0),
    );
  };
  return {
    ...start,
    name: 'trained',
    phases: { ...start.phases, movement: fitted('movement'), firing: fitted('firing') },
  };
}

function batchOf({ suites, seed }: Course, weights: Weights, round: number, batch: number): Fixture[] {
  const random = new Random((seed + round * 100_003 + batch) % 2 ** 31);
  // A batch keeps to one board, whose sight lines are then worked out once.
  const battle = random.pick(suites.flatMap(({ battles }) => battles));
  const ours: Contestant = { type: 'hexlance', weights, effort: 'fast' };
  return upTo(BATCH).map((index) => {
    const theirs: Contestant = random.fraction() < SPARRING ? { type: 'sparring' } : ours;
    return { battle, seed: random.seed(), side: index % 2, ours, theirs, roundLimit: ROUND_LIMIT };
  });
}

/** Plays and refits, round after round. It saves each round, and picks up after the last one saved. */
export async function train(
  course: Course,
  rounds: number,
  jobs: number,
  folder: string,
  onRound: (curve: Round[]) => void,
): Promise<Checkpoint> {
  const path = join(folder, 'checkpoint.json');
  const described = { ...course, suites: course.suites.map(describeSuite), code: provenance().code };
  let state: Checkpoint = existsSync(path)
    ? readVersioned(path, CHECKPOINT)
    : { course: described, weights: course.start, moments: noLesson().moments, curve: [] };
  if (!isDeepStrictEqual(state.course, described))
    throw new HexlanceError(`${folder} holds another training run. Resume it as it was begun, or give another --out`);
  const threads = arenaThreads(jobs);
  try {
    for (let round = state.curve.length; round < rounds; round++) {
      const { weights: before, moments: earlier } = state;
      const lessons = await Promise.all(
        upTo(Math.ceil(course.games / BATCH)).map((batch) =>
          threads.study(batchOf(course, before, round, batch), before),
        ),
      );
      const [movement, firing] = FITTED_PHASES.map((phase) =>
        pooled(
          earlier[phase],
          MEMORY,
          lessons.map(({ moments }) => moments[phase]).reduce((a, b) => pooled(a, 1, b)),
        ),
      );
      const games = sum(lessons, (lesson) => lesson.games);
      const curve = [...state.curve, { games, score: sum(lessons, ({ score }) => score) / games }];
      state = {
        course: described,
        weights: refit(course.start, { movement, firing }),
        moments: { movement, firing },
        curve,
      };
      const origin = {
        method: 'hexlance train',
        engine: 'arena',
        start: course.start.name,
        suites: described.suites,
        seed: course.seed,
        commit: provenance().commit,
        curve,
      };
      writeWeights(join(folder, 'weights.json'), state.weights, origin);
      writeJson(path, { ...CHECKPOINT, ...state });
      onRound(curve);
    }
    return state;
  } finally {
    await threads.close();
  }
}
