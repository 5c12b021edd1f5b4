import type { Command } from 'commander';
import { ROUND_LIMIT } from '../arena/arena.ts';
import { loadSuite } from '../lab/arm/plan.ts';
import { defaultJobs } from '../lab/arm/runner.ts';
import { measureSpeed, type SpeedReport } from '../lab/speed.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import { timingTable } from './arm-text.ts';
import type { BotOptions } from './bot-options.ts';
import { playerOf, withBotOptions } from './bot-options.ts';
import { type Common, jsonOption, megaMekOption, whole } from './options.ts';
import { emit, percent, say, table } from './output.ts';

interface Options extends BotOptions, Common {
  games: number;
  arenaGames: number;
  jobs?: number;
}

function speedText(report: SpeedReport): string {
  const { princess, hexlance, arena } = report;
  const row = (name: string, { games, seconds }: { games: number; seconds: number }): (string | number)[] => [
    name,
    games,
    seconds.toFixed(3),
    (3600 / seconds).toFixed(0),
  ];
  return [
    table(
      ['Game', 'Games', 'Seconds each', 'An hour'],
      [
        row(`MegaMek ${report.release}: Princess against herself`, princess),
        row(`MegaMek ${report.release}: Hexlance against Princess`, hexlance),
        row(`Arena, ${arena.threads} threads: fast effort against sparring`, arena),
      ],
    ),
    timingTable(report),
    `The arena is ${report.arenaRatio.toFixed(0)} times as fast as Princess against herself, and ${report.arenaCpuRatio.toFixed(0)} times by CPU time.`,
    `Fast effort scored ${percent(arena.score)} against sparring.`,
    `The harness adds at most ${hexlance.overheadSeconds.toFixed(2)} s to a game on warm JVMs.`,
  ].join('\n');
}

export function register(program: Command): void {
  withBotOptions(program.command('speed'))
    .description("time the arena beside MegaMek, and our moves beside Princess's. Run it on an idle machine")
    .argument('[suite]', 'scenarios that both engines can play', 'practice')
    .option('--games <n>', 'of each kind on MegaMek', whole(1, 1000), 5)
    .option('--arena-games <n>', 'on the same scenarios', whole(1, 20_000), 400)
    .option('--jobs <n>', 'arena threads (default: one for each core)', whole(1, 256))
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(async (source: string, options: Options) => {
      const ours = { type: 'hexlance', ...playerOf(options) } as const;
      const venue = await MegaMekVenue.open(options.megamek, say);
      const suite = loadSuite(source, 1, venue.megamek.install);
      const threads = options.jobs ?? defaultJobs('arena');
      const trials = { ...options, suite, ours, roundLimit: ROUND_LIMIT, threads, say };
      const report = await measureSpeed(trials, venue).finally(() => venue.close());
      emit(options, report, speedText(report));
    });
}
