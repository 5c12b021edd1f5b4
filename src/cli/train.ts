import { join } from 'node:path';
import type { Command } from 'commander';
import { readWeights } from '../files/weights-file.ts';
import { loadSuite } from '../lab/arm/plan.ts';
import { defaultJobs } from '../lab/arm/runner.ts';
import { train } from '../lab/train/trainer.ts';
import { findInstall } from '../megamek/install.ts';
import { type Common, jsonOption, megaMekOption, outOption, runFolder, seedNumber, whole } from './options.ts';
import { emit, percent, say } from './output.ts';

interface Options extends Common {
  from: string;
  rounds: number;
  games: number;
  seed: number;
  jobs?: number;
}

export function register(program: Command): void {
  program
    .command('train')
    .description('fit movement and firing weights in the arena. The same command, with the same --out, resumes it')
    .argument('<suites...>', 'tuning suites. Never give it one that you will evaluate on')
    .option('--from <weights>', 'the weights to start from', 'baseline')
    .option('--rounds <n>', 'rounds of playing and refitting', whole(1, 1000), 8)
    .option('--games <n>', 'in each round', whole(1, 100_000), 1000)
    .option('--seed <n>', 'for the dice and the draws', seedNumber, 1)
    .option('--jobs <n>', 'games at once (default: one for each core)', whole(1, 256))
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(async (sources: string[], options: Options) => {
      const { seed, games, rounds } = options;
      const suites = sources.map((source) => loadSuite(source, seed, findInstall(options.megamek)));
      const course = { suites, start: readWeights(options.from), seed, games };
      const folder = runFolder(options, 'train');
      const { curve } = await train(course, rounds, options.jobs ?? defaultJobs('arena'), folder, (done) => {
        say(`Round ${done.length} of ${rounds}: ${percent(done[done.length - 1].score)} while exploring`);
      });
      const weights = join(folder, 'weights.json');
      emit(
        options,
        { engine: 'arena', weights, curve },
        `Wrote ${weights}. Test it: hexlance bench SUITE --engine arena --weights ${weights} --opponent ${options.from} --games 2000 --sprt 0,50`,
      );
    });
}
