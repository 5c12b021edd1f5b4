import { join } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_SCENARIO, loadBattle } from '../files/battle.ts';
import { writeJson, writeWhole } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import { hostInArena } from '../lab/arena-hosting.ts';
import { loadModules, offeredModules } from '../lab/bot-module.ts';
import { type Engine, parseContestant } from '../lab/contestant.ts';
import { RESULT } from '../lab/game-report.ts';
import type { HostReport } from '../lab/hosting.ts';
import { type Chair, type Hosting, seatFolder } from '../lab/hosting.ts';
import { hostLobby, hostOnMegaMek } from '../lab/megamek-hosting.ts';
import { findInstall } from '../megamek/install.ts';
import { MegaMekVenue } from '../megamek/venue.ts';
import { addressText, LOOPBACK } from '../wire/tcp.ts';
import { hostedText } from './game-text.ts';
import {
  type Common,
  engineOption,
  freshSeed,
  gameFolder,
  jsonOption,
  MEGAMEK_PORT,
  megaMekOption,
  outOption,
  portNumber,
  seedNumber,
  whole,
} from './options.ts';
import { emit, say } from './output.ts';
import type { LiveViewer, WatchOptions } from './watching.ts';
import { watchGame, withWatchOptions } from './watching.ts';

interface Options extends Common, WatchOptions {
  websocket?: boolean;
  engine?: Engine;
  seat: string[];
  listen: string;
  port: number;
  botListen: string;
  botPort: number;
  withdrawal?: boolean;
  rounds?: number;
  seed?: number;
  ready?: string;
  lobby?: boolean;
}

function chairsOf(factions: string[], engine: Engine, { seat, withdrawal = false }: Options): Chair[] {
  const given = factions.map((_, index): string =>
    index === 0 ? 'bot' : engine === 'megamek' ? 'princess' : 'sparring',
  );
  for (const text of seat) {
    const [, name = '', who] = /^(.*?)=(.+)$/.exec(text) ?? [];
    const index = factions.findIndex((faction) => faction.toLowerCase() === name.trim().toLowerCase());
    if (index < 0)
      throw new HexlanceError(`--seat ${text}: give FACTION=WHO, where the factions are ${factions.join(', ')}`);
    given[index] = who.trim();
  }
  return given.map((who) => {
    const open = who.toLowerCase();
    return open === 'bot' || open === 'person' ? { type: open } : parseContestant(who, 'normal', withdrawal);
  });
}

/** The game is seen as one seat is told it. Ours comes first, as its decisions can be opened too. */
function seatToWatch(chairs: Chair[]): number {
  const ours = chairs.findIndex(({ type }) => type === 'hexlance');
  const faction = ours >= 0 ? ours : chairs.findIndex(({ type }) => type !== 'person' && type !== 'princess');
  if (faction < 0) throw new HexlanceError('--watch needs a seat that is given to a bot other than Princess');
  return faction;
}

type Served = { report: HostReport; folder: string; viewer?: LiveViewer };

async function openLobby(scenario: string | undefined, options: Options): Promise<Served> {
  if (scenario !== undefined || options.seat.length > 0 || options.engine === 'arena')
    throw new HexlanceError(
      'A lobby is on MegaMek, and has no scenario or --seat: the players who join set the game up',
    );
  if (options.watch) throw new HexlanceError('A lobby has no seat of ours to watch from. Use "hexlance join --watch"');
  const venue = await MegaMekVenue.open(options.megamek, say);
  const folder = gameFolder(options, 'host');
  const server = { host: options.listen, port: options.port };
  return { report: await hostLobby({ server, roundLimit: options.rounds, folder, say }, venue), folder };
}

async function hostScenario(scenario: string | undefined, options: Options): Promise<Served> {
  const install = findInstall(options.megamek);
  const engine = options.engine ?? (install ? 'megamek' : 'arena');
  const seed = options.seed ?? freshSeed();
  const battle = loadBattle(scenario ?? DEFAULT_SCENARIO, seed, install);
  const chairs = chairsOf(
    battle.scenario.factions.map(({ name }) => name),
    engine,
    options,
  );
  await loadModules(offeredModules());
  const watched = options.watch ? seatToWatch(chairs) : undefined;
  const hosting: Hosting = {
    battle,
    seed,
    chairs,
    watched,
    server: { host: options.listen, port: options.port },
    bots: { host: options.botListen, port: options.botPort, websocket: options.websocket },
    roundLimit: options.rounds,
    folder: gameFolder(options, 'host'),
    say,
    onReady: (doors) => {
      if (options.ready) writeWhole(options.ready, doors.map((door) => `${addressText(door)}\n`).join(''));
    },
  };
  const viewer = watched === undefined ? undefined : await watchGame(options, seatFolder(hosting.folder, watched));
  const report = await (engine === 'arena'
    ? hostInArena(hosting)
    : hostOnMegaMek(hosting, await MegaMekVenue.open(options.megamek, say)));
  return { report, folder: hosting.folder, viewer };
}

export function register(program: Command): void {
  withWatchOptions(program.command('host'))
    .description('serve a game, with each seat given to Princess, to a bot that will connect, or to a person')
    .argument('[scenario]', 'a MegaMek .mms file (default: our own 4 v 4)')
    .option(
      '--seat <faction=who>',
      'who is bot, person (or "hexlance join"), princess, princess:PRESET, sparring, random, a difficulty, a weight file, example, or a .js file that exports a bot. Repeat it for each seat (default: a bot first, then Princess)',
      (text: string, earlier: string[]) => [...earlier, text],
      [],
    )
    .option(
      '--listen <address>',
      'where the MegaMek server listens. It asks no password, so open it only to people you trust',
      LOOPBACK,
    )
    .option('--port <port>', "the MegaMek server's port; 0 for any free one", portNumber, MEGAMEK_PORT)
    .option('--bot-listen <address>', "where bots' seats listen", LOOPBACK)
    .option(
      '--bot-port <port>',
      "the first bot's port, with the others after it; 0 for any free ones",
      portNumber,
      MEGAMEK_PORT + 1,
    )
    .option('--websocket', "serve the bots' seats over WebSocket, in place of TCP")
    .option('--lobby', 'open a lobby in place of a scenario')
    .option('--withdrawal', "switch Princess's forced withdrawal on")
    .option(
      '--rounds <n>',
      'a game not over by then is a draw (default: none on MegaMek, 40 in the arena)',
      whole(1, 10_000),
    )
    .option('--seed <n>', "draws any random mapsheets, and the arena's dice", seedNumber)
    .option(
      '--ready <file>',
      "write the bots' addresses here once their seats listen. A health check must not connect, as it would take the seat",
    )
    .addOption(engineOption())
    .addOption(megaMekOption())
    .addOption(outOption())
    .addOption(jsonOption())
    .action(async (scenario: string | undefined, options: Options) => {
      const { report, folder, viewer } = await (options.lobby
        ? openLobby(scenario, options)
        : hostScenario(scenario, options));
      writeJson(join(folder, RESULT.file), report);
      emit(options, report, hostedText(report, folder));
      viewer?.gameOver();
    });
}
