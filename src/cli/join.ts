import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InvalidArgumentError } from 'commander';
import { readText } from '../files/disk.ts';
import { HIGHEST_TEAM } from '../files/scenario-file.ts';
import { EDGES } from '../game/scenario.ts';
import { findInstall } from '../megamek/install.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import { ANY_FREE_PORT, LOOPBACK } from '../wire/tcp.ts';
import { playerOf } from './bot-options.ts';
import { gameFolder, MEGAMEK_PORT, megaMekOption, portNumber, whole } from './options.ts';
import { say } from './output.ts';
import type { SeatOptions } from './seating.ts';
import { playSeat, withSeatOptions } from './seating.ts';

interface Options extends SeatOptions {
  host: string;
  port: number;
  name: string;
  team?: number;
  edge?: number;
  units?: string;
}

function edgeNumber(text: string): number {
  const index = EDGES.findIndex((edge) => edge.toLowerCase() === text.trim().toLowerCase());
  if (index < 0) throw new InvalidArgumentError(`Give one of ${EDGES.join(', ')}.`);
  return index;
}

async function joinGame(options: Options): Promise<void> {
  const { host, port, name, team, edge, units } = options;
  const player = playerOf(options, findInstall(options.megamek));
  // MegaMek parses it, but its size and its absence are ours to refuse.
  if (units !== undefined) readText(units, 'unit list');
  const venue = await MegaMekVenue.open(options.megamek, say);
  const folder = gameFolder(options, 'join');
  const entrance = { team, edge, units: units && resolve(units) };
  say(`Joining ${host}:${port} as ${name}, on MegaMek ${venue.megamek.release}`);
  try {
    await playSeat(() => venue.bridge(0, { host, port }, name, ANY_FREE_PORT, entrance), player, folder, options);
  } finally {
    if (existsSync(folder)) venue.saveLogs(join(folder, 'megamek.log'));
    venue.close();
  }
}

export function register(program: Command): void {
  withSeatOptions(program.command('join'))
    .description('take a seat on a MegaMek server, in its lobby or in a running game, and play to the end')
    .option('--host <host>', "the server's address", LOOPBACK)
    .option('--port <port>', "the server's port", portNumber, MEGAMEK_PORT)
    .option(
      '--name <name>',
      'the seat: once the game has begun, the exact name of a player who is not connected',
      'Hexlance',
    )
    .option('--team <n>', 'in a lobby: our team, or 0 for none', whole(0, HIGHEST_TEAM))
    .option('--edge <zone>', `in a lobby: where we deploy, one of ${EDGES.join(', ')}`, edgeNumber)
    .option('--units <file>', 'in a lobby: a .mul file of units to bring (default: what the host gives us)')
    .addOption(megaMekOption())
    .action(joinGame);
}
