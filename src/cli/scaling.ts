import type { Command } from 'commander';
import { SCORED_PHASES } from '../bot/features/basis.ts';
import type { Engine } from '../lab/contestant.ts';
import type { Scaling } from '../lab/scaling.ts';
import { measureScaling } from '../lab/scaling.ts';
import { findInstall } from '../megamek/install.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import type { BotOptions } from './bot-options.ts';
import { playerOf, withBotOptions } from './bot-options.ts';
import type { Common } from './options.ts';
import { engineOption, jsonOption, megaMekOption, whole } from './options.ts';
import { emit, say, table } from './output.ts';

interface Options extends BotOptions, Common {
  engine?: Engine;
  rounds: number;
}

async function timeSizes(options: Options): Promise<void> {
  const bot = { type: 'hexlance', ...playerOf(options) } as const;
  const engine = options.engine ?? (findInstall(options.megamek) ? 'megamek' : 'arena');
  const venue = engine === 'megamek' ? await MegaMekVenue.open(options.megamek, say) : undefined;
  const onRow = ({ units, sheets, path }: Scaling): void =>
    say(`Timed ${units} v ${units} on ${sheets} mapsheets, by the ${path}`);
  const rows = await measureScaling(bot, options.rounds, onRow, venue).finally(() => venue?.close());
  const cells = rows.map(({ units, sheets, path, phases, peakMb }) => [
    `${units} v ${units}`,
    sheets,
    path,
    ...SCORED_PHASES.map((phase) =>
      [phases[phase]?.mean, phases[phase]?.max].flatMap((ms) => ms?.toFixed(0) ?? []).join(' / '),
    ),
    peakMb.toFixed(0),
  ]);
  emit(
    options,
    { rows },
    `Milliseconds for a decision: mean / longest\n${table(['Forces', 'Sheets', 'By', ...SCORED_PHASES, 'Peak MB'], cells)}`,
  );
}

export function register(program: Command): void {
  withBotOptions(program.command('scaling'))
    .description(
      'time every phase from 1 v 1 to 36 v 36, by the library, the socket and the bridge. Run it on an idle machine',
    )
    .option('--rounds <n>', 'in each game', whole(1, 40), 2)
    .addOption(engineOption('with arena, the bridge is left out (default: megamek if one is found)'))
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .action(timeSizes);
}
