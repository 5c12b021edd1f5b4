import { join } from 'node:path';
import type { Command } from 'commander';
import { readWeights } from '../files/weights-file.ts';
import { upTo } from '../game/collections.ts';
import { loadSuite } from '../lab/arm/plan.ts';
import { parseContestant } from '../lab/contestant.ts';
import { Trainer } from '../lab/train/trainer.ts';
import { findInstall } from '../megamek/install.ts';
import type { Common } from './options.ts';
import { jsonOption, listOf, megaMekOption, outOption, runFolder, whole } from './options.ts';
import { emit, percent, percentRange, say } from './output.ts';
import { queueOption, runnerFor } from './runners.ts';

interface Options extends Common {
  from: string;
  rounds: number;
  tunings: number;
  games: number;
  opponents?: string[];
  seed: number;
  jobs?: number;
  queue?: string;
}

async function train(sources: string[], options: Options): Promise<void> {
  const { seed, games, rounds, tunings, from } = options;
  const suites = sources.map((source) => loadSuite(source, seed, findInstall(options.megamek)));
  const pool = options.opponents ?? [...upTo(7).map(() => 'sparring'), from];
  const opponents = pool.map((opponent) => parseContestant(opponent, 'fast', false));
  const course = { suites, start: readWeights(from), opponents, seed, games };
  const runner = await runnerFor('arena', options);
  try {
    const folder = runFolder(options, 'train');
    const { curve, refused } = await new Trainer(course, runner, folder).train(rounds, tunings, ({ stage, heldOut }) =>
      say(
        !heldOut
          ? `${stage}: done, with too few scenarios to hold any out`
          : `${stage}: ${percent(heldOut.score)} (${percentRange(heldOut.interval)}) in ${heldOut.games} held-out games`,
      ),
    );
    const [weights, report] = ['weights.json', 'report.md'].map((file) => join(folder, file));
    emit(
      options,
      { engine: 'arena', weights, report, refused, curve },
      [
        ...(refused.length > 0 ? [`Not fitted, as spread flags them: ${refused.join(', ')}`] : []),
        `Wrote ${weights} and ${report}.`,
        `Test them: hexlance bench SUITE --engine arena --weights ${weights} --opponent ${from} --games 2000 --sprt 0,50`,
      ].join('\n'),
    );
  } finally {
    await runner.close();
  }
}

export function register(program: Command): void {
  program
    .command('train')
    .description('fit and tune weights in the arena. The same command, with the same --out, resumes it')
    .argument('<suites...>', 'tuning suites. Never give it one that you will evaluate on')
    .option('--from <weights>', 'the weights to start from', 'baseline')
    .option('--rounds <n>', 'rounds of exploring, and fitting on the differences within decisions', whole(0, 1000), 3)
    .option('--tunings <n>', 'rounds, after those, of tuning on game outcomes', whole(0, 1000), 3)
    .option('--games <n>', 'in each round', whole(1, 100_000), 2000)
    .option(
      '--opponents <list>',
      'the pool: sparring, random or weight files (default: sparring 7 games in 8, else the starting weights)',
      listOf(String),
    )
    .option('--seed <n>', 'for the dice and the draws', whole(0, 2 ** 30), 1)
    .option('--jobs <n>', 'games at once (default: one for each core)', whole(1, 256))
    .addOption(queueOption())
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(train);
}
