import { join } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_SCENARIO, loadBattle } from '../files/battle.ts';
import { writeJson } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import { RESULT } from '../lab/game-report.ts';
import type { Chair } from '../lab/hosting.ts';
import { hostOnMegaMek } from '../lab/megamek-hosting.ts';

import { MegaMekVenue } from '../megamek/venue.ts';
import { ANY_FREE_PORT } from '../wire/tcp.ts';
import type { BotOptions } from './bot-options.ts';
import { playerOf, withBotOptions } from './bot-options.ts';
import { hostedText } from './game-text.ts';
import type { Common } from './options.ts';
import { freshSeed, gameFolder, jsonOption, megaMekOption, outOption, seedNumber } from './options.ts';
import { emit, say } from './output.ts';

interface Options extends BotOptions, Common {
  as?: string;
  seed?: number;
}

async function playAgainstBot(scenario: string | undefined, options: Options): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY)
    throw new HexlanceError(
      'There is no display for a window. To serve a game to another machine, use "hexlance host"',
    );
  const venue = await MegaMekVenue.open(options.megamek, say);
  const seed = options.seed ?? freshSeed();
  const battle = loadBattle(scenario ?? DEFAULT_SCENARIO, seed, venue.megamek.install);
  const names = battle.scenario.factions.map(({ name }) => name);
  const person =
    options.as === undefined ? 0 : names.findIndex((name) => name.toLowerCase() === options.as?.trim().toLowerCase());
  if (person < 0) throw new HexlanceError(`--as ${options.as}: the factions are ${names.join(', ')}`);
  const bot = { type: 'hexlance', ...playerOf(options, venue.megamek.install) } as const;
  const chairs = names.map((_, faction): Chair => (faction === person ? { type: 'person', window: true } : bot));
  const folder = gameFolder(options, 'play');
  say(`You are ${names[person]}. MegaMek's window will open shortly`);
  const report = await hostOnMegaMek(
    { battle, seed, chairs, server: ANY_FREE_PORT, bots: ANY_FREE_PORT, folder, say },
    venue,
  );
  writeJson(join(folder, RESULT.file), report);
  emit(options, report, hostedText(report, folder));
}

export function register(program: Command): void {
  withBotOptions(program.command('play'))
    .description("play against the bot yourself, in MegaMek's own window")
    .argument('[scenario]', 'a MegaMek .mms file (default: our own 4 v 4)')
    .option('--as <faction>', 'your faction. The bot takes all the others (default: the first)')
    .option('--seed <n>', 'draws any random mapsheets', seedNumber)
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(playAgainstBot);
}
