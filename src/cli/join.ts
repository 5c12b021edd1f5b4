import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { MegaMekVenue } from '../megamek/venue.ts';
import { LOOPBACK } from '../wire/tcp.ts';
import { playSeat } from './bot.ts';
import {
  type BotOptions,
  type Common,
  gameFolder,
  jsonOption,
  MEGAMEK_PORT,
  megaMekOption,
  outOption,
  playerOf,
  portNumber,
  withBotOptions,
} from './options.ts';
import { say } from './output.ts';

interface Options extends BotOptions, Common {
  host: string;
  port: number;
  name: string;
}

export function register(program: Command): void {
  withBotOptions(program.command('join'))
    .description('take a seat on a running MegaMek server, and play to the end')
    .option('--host <host>', "the server's address", LOOPBACK)
    .option('--port <port>', "the server's port", portNumber, MEGAMEK_PORT)
    .option('--name <name>', 'the seat: in a scenario or a saved game, the exact name of its player', 'Hexlance')
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { host, port, name } = options;
      const player = playerOf(options);
      const venue = await MegaMekVenue.open(options.megamek, say);
      const folder = gameFolder(options, 'join');
      say(`Joining ${host}:${port} as ${name}, on MegaMek ${venue.megamek.release}`);
      try {
        await playSeat(await venue.bridge(0, { host, port }, name), player, folder, options);
      } finally {
        if (existsSync(folder)) venue.saveLogs(join(folder, 'megamek.log'));
        venue.close();
      }
    });
}
