import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { teamOf } from '../arena/muster.ts';
import { Roster } from '../arena/roster.ts';
import { ArenaTable } from '../arena/serve.ts';
import type { Battle } from '../files/battle.ts';
import { VERSION } from '../files/disk.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Result } from '../game/messages.ts';
import type { MegaMekVenue } from '../megamek/venue.ts';
import { play } from '../seat/play.ts';
import { Seat } from '../seat/seat.ts';
import { type Address, connectToReferee, type Door, openDoor } from '../wire/tcp.ts';
import { botOf, type Contestant, type Engine } from './contestant.ts';
import { type Timing, timingOf } from './game-report.ts';

/** Who a faction is given to: one of our contestants, a bot that will connect, or a MegaMek client. */
export type Chair = Contestant | { type: 'bot' } | { type: 'person' };

export interface Hosting {
  battle: Battle;
  seed: number;
  /** One for each faction. */
  chairs: Chair[];
  server: Address;
  /** Where the first bot's seat listens. */
  bots: Address;
  roundLimit?: number;
  folder: string;
  say(line: string): void;
  /** Hears where the bots' seats listen, once they all do. */
  onReady?(doors: Address[]): void;
}

export interface HostReport {
  format: 'hexlance-hosted';
  version: 1;
  engine: Engine;
  release: string;
  winner: string | null;
  rounds: number;
  /** Princess's, where she played. */
  opponentMoveMs?: Timing;
}

function botAddress({ bots, chairs }: Hosting, faction: number): Address {
  const before = chairs.slice(0, faction).filter(({ type }) => type === 'bot').length;
  return { host: bots.host, port: bots.port && bots.port + before };
}

function invite({ battle, say }: Hosting, faction: number, { host, port }: Address): void {
  say(`${battle.scenario.factions[faction].name} waits for a bot: hexlance bot --connect ${host}:${port}`);
}

function reportOf(
  { battle: { scenario } }: Hosting,
  engine: Engine,
  release: string,
  { winningTeam, rounds }: Result,
): HostReport {
  const winners = scenario.factions.filter((_, index) => teamOf(scenario.factions, index) === winningTeam);
  return {
    format: 'hexlance-hosted',
    version: 1,
    engine,
    release,
    winner: winners.map(({ name }) => name).join(' and ') || null,
    rounds,
  };
}

export async function hostOnMegaMek(hosting: Hosting, venue: MegaMekVenue): Promise<HostReport> {
  const { battle, chairs, server, roundLimit, seed, folder, say } = hosting;
  const names = battle.scenario.factions.map(({ name }) => name);
  const princesses = chairs.flatMap((chair, index) =>
    chair.type === 'princess' ? [{ ...chair, faction: names[index] }] : [],
  );
  try {
    const hosted = await venue.serve(battle, { princesses, roundLimit, crewsHoldOut: true }, server, (round) =>
      say(`Round ${round}`),
    );
    const { host, port } = hosted.address;
    say(`MegaMek ${venue.megamek.release} is serving ${battle.scenario.name} on ${host}:${port}`);
    const doors = await Promise.all(
      chairs.map(({ type }, faction) =>
        type === 'princess' || type === 'person'
          ? undefined
          : venue.bridge(
              faction,
              hosted.address,
              names[faction],
              type === 'bot' ? botAddress(hosting, faction) : undefined,
            ),
      ),
    );
    hosting.onReady?.(doors.flatMap((door, faction) => (door && chairs[faction].type === 'bot' ? [door] : [])));
    const seated = chairs.map(async (chair, faction) => {
      const door = doors[faction];
      if (chair.type === 'princess') return;
      if (chair.type === 'person' || !door)
        return say(`${names[faction]} waits for a MegaMek client of that name, or "hexlance join"`);

      if (chair.type !== 'bot')
        return void (await play(new Seat(botOf(chair, seed + faction)), await connectToReferee(door)));
      invite(hosting, faction, door);
      // The bridge must pass on the result before its JVM is stopped.
      await venue.bridgeLeft(faction);
      if (!(await Promise.race([hosted.finished, new Promise((resolve) => setTimeout(resolve, 10_000).unref())]))) {
        throw new HexlanceError(`The bot of ${names[faction]} left before the game ended`);
      }
    });
    const [{ result, princesses: times }] = await Promise.all([hosted.finished, ...seated]);
    if (!result) throw new HexlanceError('The game ended with no result');
    const moves = times.flatMap(({ ms }) => ms);
    return {
      ...reportOf(hosting, 'megamek', venue.megamek.release, result),
      opponentMoveMs: moves.length > 0 ? timingOf(moves) : undefined,
    };
  } finally {
    mkdirSync(folder, { recursive: true });
    venue.saveLogs(join(folder, 'megamek.log'));
    venue.close();
  }
}

export async function hostInArena(hosting: Hosting): Promise<HostReport> {
  const { battle, chairs, seed, roundLimit } = hosting;
  const table = new ArenaTable(battle, new Roster(), { seed, roundLimit });
  const doors = new Map<number, Door>();
  try {
    for (const [faction, chair] of chairs.entries()) {
      if (chair.type === 'person') throw new HexlanceError('A person can play only on MegaMek: use --engine megamek');
      if (chair.type === 'bot') doors.set(faction, await openDoor(botAddress(hosting, faction)));
      else table.seat(faction, new Seat(botOf(chair, seed + faction)));
    }
    for (const [faction, door] of doors) invite(hosting, faction, door.address);
    hosting.onReady?.([...doors.values()].map(({ address }) => address));
    await Promise.all([...doors].map(async ([faction, door]) => table.serve(faction, await door.seat)));
  } finally {
    for (const door of doors.values()) door.close();
  }
  if (!table.arena.result) throw new HexlanceError('The game ended with no result');
  return reportOf(hosting, 'arena', VERSION, table.arena.result);
}
