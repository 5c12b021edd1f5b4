import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HexlanceError } from '../game/errors.ts';
import type { Hosted, MegaMekVenue } from '../megamek/venue.ts';
import { playThrough } from '../seat/play.ts';
import { Seat } from '../seat/seat.ts';
import type { SeatChannel } from '../wire/channel.ts';
import { type Address, connectToReferee, type Door, openDoor } from '../wire/tcp.ts';
import { botOf } from './contestant.ts';
import { timingOf } from './game-report.ts';
import { botAddress, HOSTED, type Hosting, type HostReport, hostReportOf, invite, logOf } from './hosting.ts';
import { recorded, relay } from './relay.ts';

/** How long a bridge has to pass on the result. */
const GRACE_MS = 5000;

export async function hostOnMegaMek(hosting: Hosting, venue: MegaMekVenue): Promise<HostReport> {
  const { battle, chairs, server, roundLimit, folder, say } = hosting;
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
    // A bridge speaks only TCP and keeps no record, so for more than that we stand between it and the bot.
    const relays = new Map<number, Door>();
    const doors = await Promise.all(
      chairs.map(async ({ type }, faction) => {
        if (type !== 'bot') return undefined;
        const address = botAddress(hosting, faction);
        if (!address.websocket && faction !== hosting.watched)
          return venue.bridge(faction, hosted.address, names[faction], address);
        const door = await openDoor(address);
        relays.set(faction, door);
        return door.address;
      }),
    );
    hosting.onReady?.(doors.flatMap((door) => door ?? []));
    const seated = chairs.map((_, faction) => {
      const door = relays.get(faction);
      return door
        ? relayToMegaMek(hosting, venue, hosted, faction, door)
        : seatOnMegaMek(hosting, venue, hosted, faction, doors[faction]);
    });
    const [{ result, princesses: times }] = await Promise.all([hosted.finished, ...seated]);
    if (!result) throw new HexlanceError('The game ended with no result');
    const moves = times.flatMap(({ ms }) => ms);
    return {
      ...hostReportOf(hosting, 'megamek', venue.megamek.release, result),
      opponentMoveMs: moves.length > 0 ? timingOf(moves) : undefined,
    };
  } finally {
    closeUp(venue, folder);
  }
}

/** Keeps one faction's seat filled, or open, until the game is over. */
async function seatOnMegaMek(
  hosting: Hosting,
  venue: MegaMekVenue,
  hosted: Hosted,
  faction: number,
  door?: Address,
): Promise<void> {
  const { battle, chairs, seed, folder, say } = hosting;
  const [chair, { name }] = [chairs[faction], battle.scenario.factions[faction]];
  // The bridge must pass on the result before its JVM is stopped.
  const endsWithin = (ms: number): Promise<unknown> =>
    Promise.race([hosted.finished, sleep(ms, undefined, { ref: false })]);
  if (chair.type === 'princess') return;
  if (chair.type === 'person') {
    if (!chair.window) return say(`${name} waits for a MegaMek client of that name, or "hexlance join"`);
    await venue.openWindow(hosted.address, name, resolve(folder, 'megamek'));
    if (!(await endsWithin(0)))
      throw new HexlanceError(
        `MegaMek's window was closed before the game ended. Its log and saves are in ${join(folder, 'megamek')}`,
      );
  } else if (chair.type === 'bot') {
    for (let open = door; open; ) {
      invite(hosting, faction, open);
      await Promise.race([
        venue.bridgeLeft(faction),
        hosted.finished.then(() => sleep(GRACE_MS, undefined, { ref: false })),
      ]);
      open = (await endsWithin(500)) ? undefined : await venue.bridge(faction, hosted.address, name, open);
    }
  } else {
    const log = logOf(hosting, faction);
    const connect = async (): Promise<SeatChannel> =>
      connectToReferee(await venue.bridge(faction, hosted.address, name));
    await playThrough(new Seat(botOf(chair, seed + faction), log), connect, (reason) =>
      say(`${name}: ${reason}`),
    ).finally(() => log?.close());
  }
}

/** Passes messages between a bot and its bridge, and opens the door again if the bot leaves. */
async function relayToMegaMek(
  hosting: Hosting,
  venue: MegaMekVenue,
  hosted: Hosted,
  faction: number,
  first: Door,
): Promise<void> {
  const { name } = hosting.battle.scenario.factions[faction];
  const log = logOf(hosting, faction);
  const over = hosted.finished.then(() => sleep(GRACE_MS, true, { ref: false }));
  const serve = async (door: Door): Promise<boolean> => {
    const bot = recorded(await door.seat, log);
    const bridge = await connectToReferee(await venue.bridge(faction, hosted.address, name));
    return relay(bot, bridge, (reason) => hosting.say(`${name}: ${reason}`));
  };
  try {
    for (let door = first; ; door = await openDoor(first.address)) {
      invite(hosting, faction, door.address);
      if (await Promise.race([serve(door), over]).finally(door.close)) return;
    }
  } finally {
    log?.close();
  }
}

/** Opens a lobby, in which the players choose the map, the options and the forces. */
export async function hostLobby(
  { server, roundLimit, folder, say }: Pick<Hosting, 'server' | 'roundLimit' | 'folder' | 'say'>,
  venue: MegaMekVenue,
): Promise<HostReport> {
  try {
    const rules = { princesses: [], roundLimit, crewsHoldOut: true };
    const { address, finished } = await venue.serve(undefined, rules, server, (round) => say(`Round ${round}`));
    say(`MegaMek ${venue.megamek.release} is serving a lobby on ${address.host}:${address.port}`);
    const { winningTeam, rounds = 0 } = (await finished).result ?? {};
    return {
      ...HOSTED,
      engine: 'megamek',
      release: venue.megamek.release,
      winner: winningTeam === undefined ? null : `Team ${winningTeam}`,
      rounds,
    };
  } finally {
    closeUp(venue, folder);
  }
}

function closeUp(venue: MegaMekVenue, folder: string): void {
  mkdirSync(folder, { recursive: true });
  venue.saveLogs(join(folder, 'megamek.log'));
  venue.close();
}
