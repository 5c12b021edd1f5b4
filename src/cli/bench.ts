import { type Command, InvalidArgumentError } from 'commander';
import { describeSuite, loadSuite, type Plan } from '../lab/arm/plan.ts';
import { runArm } from '../lab/arm/run.ts';
import { nameOf } from '../lab/contestant.ts';
import type { Interval } from '../lab/statistics.ts';
import { armText } from './arm-text.ts';
import type { ContestOptions } from './contest-options.ts';
import { contestOf, withContestOptions } from './contest-options.ts';
import { decimal, listOf, runFolder, seedNumber, whole } from './options.ts';
import { emit, say } from './output.ts';
import { Progress } from './progress.ts';
import { queueOption, runnerFor } from './runners.ts';

interface Options extends ContestOptions {
  games?: number;
  seed: number;
  jobs?: number;
  sprt?: Interval;
  logs?: boolean;
  queue?: string;
}

function bounds(text: string): Interval {
  const [low, high, ...rest] = listOf(decimal)(text);
  if (!(low < high) || rest.length > 0 || Math.max(-low, high) > 200)
    throw new InvalidArgumentError('Give two rising numbers within 200 of zero, such as 0,50.');
  return [low, high];
}

export function register(program: Command): void {
  withContestOptions(program.command('bench'))
    .description('play an arm of side-swapped pairs. The same command, with the same --out, resumes it')
    .argument('<suite>', 'a folder of .mms files, one such file, or one of our suites by name')
    .option('--games <n>', 'rounded up to whole pairs (default: one pair for each scenario)', whole(1, 200_000))
    .option('--seed <n>', "for the arena's dice and any random mapsheets", seedNumber, 1)
    .option(
      '--jobs <n>',
      'games at once. Use 1 for timings (default: a core each in the arena, two on MegaMek)',
      whole(1, 256),
    )
    .option('--sprt <low,high>', 'stop once a sequential test tells these normalised Elo apart', bounds)
    .addOption(queueOption())
    .option('--logs', "keep each game's record and decision log (the default on MegaMek)")
    .option('--no-logs', 'keep only results (the default in the arena)')
    .action(async (source: string, options: Options) => {
      const { engine, install, ours, theirs } = contestOf(options);
      const suite = loadSuite(source, options.seed, install);
      const plan: Plan = {
        engine,
        suite: describeSuite(suite),
        seed: options.seed,
        ours,
        theirs,
        roundLimit: options.rounds,
      };
      const pairs = options.games === undefined ? suite.battles.length : Math.ceil(options.games / 2);
      const runner = await runnerFor(engine, options);
      const folder = runFolder(options, 'bench');
      say(
        `${nameOf(ours)} against ${nameOf(theirs)}: ${2 * pairs} games of ${suite.name}, engine ${engine}, in ${folder}`,
      );
      const progress = new Progress(2 * pairs, 'games');
      try {
        const summary = await runArm(plan, suite, runner, {
          folder,
          pairs,
          sequential: options.sprt && { bounds: options.sprt, scale: 'normalised' },
          logs: options.logs ?? engine === 'megamek',
          onGame: (done) => progress.update(done),
        });
        progress.stop();
        emit(options, summary, armText(summary, folder));
      } finally {
        progress.stop();
        await runner.close();
      }
    });
}
