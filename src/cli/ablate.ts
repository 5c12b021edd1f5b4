import type { Command } from 'commander';
import { DEFAULT_WEIGHTS, readWeights } from '../files/weights-file.ts';
import { loadSuite } from '../lab/arm/plan.ts';
import type { Worth } from '../lab/train/ablation.ts';
import { ablate } from '../lab/train/ablation.ts';
import type { Course } from '../lab/train/course.ts';
import { findInstall } from '../megamek/install.ts';
import type { Common } from './options.ts';
import { jsonOption, megaMekOption, whole } from './options.ts';
import { emit, table } from './output.ts';
import { Progress } from './progress.ts';
import { queueOption, runnerFor } from './runners.ts';

interface Options extends Common {
  weights: string;
  games: number;
  seed: number;
  jobs?: number;
  queue?: string;
}

function effectText({ mean, interval }: Worth['score']): string {
  const [middle, low, high] = [mean, ...interval].map((share) => (100 * share).toFixed(1));
  return `${middle} (${low} to ${high})`;
}

async function measureParts(sources: string[], options: Options): Promise<void> {
  const { seed, games } = options;
  const suites = sources.map((source) => loadSuite(source, seed, findInstall(options.megamek)));
  const course: Course = {
    suites,
    start: readWeights(options.weights),
    opponents: [{ type: 'sparring' }],
    seed,
    games,
  };
  const runner = await runnerFor('arena', options);
  const progress = new Progress(games, 'games');
  const parts = await ablate(course, runner, (pairs) => progress.update(2 * pairs)).finally(() => {
    progress.stop();
    return runner.close();
  });
  const rows = parts.map(({ part, score, merit }) => [part, effectText(score), effectText(merit)]);
  const about = `What each part adds, in points with 95% intervals: ${games} arena games of ${sources.join(', ')}, fast effort against sparring`;
  emit(options, { engine: 'arena', games, parts }, `${about}\n${table(['Part', 'Score', 'Merit'], rows)}`);
}

export function register(program: Command): void {
  program
    .command('ablate')
    .description('measure what each part of the bot is worth, in the arena')
    .argument('<suites...>', 'folders of .mms files, or our suites by name')
    .option('--weights <file>', 'a weight file, or the name of one of ours', DEFAULT_WEIGHTS)
    .option('--games <n>', 'in all', whole(20, 1_000_000), 2000)
    .option('--seed <n>', 'for the dice and the draws', whole(0, 2 ** 30), 1)
    .option('--jobs <n>', 'games at once (default: one for each core)', whole(1, 256))
    .addOption(queueOption())
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(measureParts);
}
