import { type Command, Option } from 'commander';
import { serveQueue } from '../lab/arm/queue.ts';
import { defaultJobs, localRunner } from '../lab/arm/runner.ts';
import { loadModules } from '../lab/bot-module.ts';
import { ENGINES, type Engine } from '../lab/contestant.ts';
import { findInstall } from '../megamek/install.ts';
import { type Common, jsonOption, megaMekOption, whole } from './options.ts';
import { emit, say } from './output.ts';

interface Options extends Common {
  queue: string;
  engine?: Engine;
  jobs?: number;
  bot?: string[];
}

export function register(program: Command): void {
  program
    .command('worker')
    .description('play pairs for "bench --queue", until stopped')
    .requiredOption('--queue <url>', 'a Redis or Valkey, as redis://HOST:PORT')
    .addOption(
      new Option('--engine <engine>', 'serve only this one (default: all that can be played)').choices(ENGINES),
    )
    .option('--jobs <n>', 'games at once (default: a core each in the arena, two on MegaMek)', whole(1, 256))
    .option('--bot <modules...>', 'the bots that an arm may name as its opponent. No other code is loaded')
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(async (options: Options) => {
      await loadModules(options.bot ?? []);
      const playable = ENGINES.filter((engine) => engine === 'arena' || findInstall(options.megamek));
      const engines = options.engine ? [options.engine] : playable;
      for (const engine of engines) {
        const jobs = options.jobs ?? defaultJobs(engine);
        await serveQueue(options.queue, engine, await localRunner(engine, jobs, options.megamek, say), jobs, say);
      }
      emit(options, { engines }, `Waiting for pairs on: ${engines.join(', ')}`);
    });
}
