import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { writeJson } from '../../files/disk.ts';
import { upTo } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import { RESULT, smokeFaults } from '../game-report.ts';
import { type Hypotheses, LLR_BOUND, logLikelihoodRatio, pentanomialOf } from '../statistics.ts';
import { type Plan, pairOf, type Suite } from './plan.ts';
import { provenance } from './provenance.ts';
import type { Leg, Runner } from './runner.ts';
import { type ArmGame, ArmStore, type Pair } from './store.ts';
import { type ArmSummary, pairScore, summarise } from './summary.ts';

export interface ArmOptions {
  folder: string;
  pairs: number;
  /** Stops the arm as soon as it can tell these apart. */
  sequential?: Hypotheses;
  /** Keeps each game's record and decision log, as well as its result. */
  logs: boolean;
  /** Hears of each game as it ends, with how many are done. */
  onGame?: (done: number, game?: ArmGame) => void;
}

/** The shortest that the lock library allows: how long a killed arm's lock outlives it. */
const STALE_MS = 2000;

/** Plays an arm, or the rest of one. It throws, and gives no score, unless the seat really plays. */
export async function runArm(plan: Plan, suite: Suite, runner: Runner, options: ArmOptions): Promise<ArmSummary> {
  const store = new ArmStore(options.folder);
  store.open({ plan, provenance: provenance() });
  const retries = { retries: 12, factor: 1, minTimeout: STALE_MS / 6 };
  const unlock = await lockfile
    .lock(options.folder, {
      lockfilePath: join(options.folder, 'lock'),
      stale: STALE_MS,
      retries,
      onCompromised: () => {},
    })
    .catch(() => Promise.reject(new HexlanceError(`Another process is playing the arm in ${options.folder}`)));
  try {
    return await new Arm(plan, suite, runner, store, options).play();
  } finally {
    await unlock().catch(() => {});
  }
}

class Arm {
  readonly #plan: Plan;
  readonly #suite: Suite;
  readonly #runner: Runner;
  readonly #store: ArmStore;
  readonly #options: ArmOptions;
  readonly #games: (ArmGame | undefined)[][];
  /** Pairs count in the order scheduled, so that short games cannot decide a test early. */
  readonly #counted: Pair[] = [];
  #decided = false;
  #done: number;

  constructor(plan: Plan, suite: Suite, runner: Runner, store: ArmStore, options: ArmOptions) {
    this.#plan = plan;
    this.#suite = suite;
    this.#runner = runner;
    this.#store = store;
    this.#options = options;
    this.#games = upTo(options.pairs).map((pair) => [store.game(pair, 0), store.game(pair, 1)]);
    this.#done = this.#games.flat().filter(Boolean).length;
  }

  async play(): Promise<ArmSummary> {
    this.#count();
    const waiting = upTo(this.#options.pairs).filter((pair) => this.#games[pair].includes(undefined));
    if (waiting.length > 0 && !this.#decided) await this.#smokeTest(waiting[0]);
    const [startedAt, doneBefore] = [performance.now(), this.#done];
    this.#options.onGame?.(this.#done);
    const lane = async (): Promise<void> => {
      for (let pair = waiting.shift(); pair !== undefined && !this.#decided; pair = waiting.shift())
        await this.#playPair(pair);
    };
    await Promise.all(upTo(this.#runner.capacity).map(lane)).finally(() => waiting.splice(0));
    const played = this.#done - doneBefore;
    const pace = played > 0 ? played / ((performance.now() - startedAt) / 1000) : undefined;
    const summary = summarise(this.#store.read(), this.#counted, pace, this.#options.sequential);
    writeJson(join(this.#store.folder, 'summary.json'), summary);
    return summary;
  }

  /** Its game does not count, and it warms the JVMs for those that do. */
  async #smokeTest(pair: number): Promise<void> {
    const folder = join(this.#store.folder, 'smoke');
    const done = (game: ArmGame): void => {
      writeJson(join(folder, RESULT.file), game);
      const faults = smokeFaults(game);
      if (faults.length > 0)
        throw new HexlanceError(`The smoke test failed, so no arm was played: ${faults.join('; ')}. See ${folder}`);
    };
    await this.#runner.playPair(`smoke-${Date.now()}`, [
      { fixture: pairOf(this.#plan, this.#suite, pair)[0], folder, done },
    ]);
  }

  async #playPair(pair: number): Promise<void> {
    const legs = pairOf(this.#plan, this.#suite, pair).flatMap((fixture, leg): Leg[] => {
      if (this.#games[pair][leg]) return [];
      const done = (game: ArmGame): void => {
        this.#store.save(pair, leg, game);
        this.#games[pair][leg] = game;
        this.#count();
        this.#options.onGame?.(++this.#done, game);
      };
      return [{ fixture, folder: this.#options.logs ? this.#store.gameFolder(pair, leg) : undefined, done }];
    });
    await this.#runner.playPair(`pair-${pair}-${legs.length}`, legs);
  }

  #count(): void {
    const { sequential } = this.#options;
    while (!this.#decided) {
      const [first, second] = this.#games[this.#counted.length] ?? [];
      if (!first || !second) return;
      this.#counted.push([first, second]);
      if (sequential)
        this.#decided =
          Math.abs(logLikelihoodRatio(pentanomialOf(this.#counted.map(pairScore)), sequential)) >= LLR_BOUND;
    }
  }
}
