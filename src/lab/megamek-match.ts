import { join } from 'node:path';
import { messageOf } from '../game/errors.ts';
import type { ReportOf } from '../megamek/control.ts';
import type { MegaMekVenue } from '../megamek/venue.ts';
import { play } from '../seat/play.ts';
import type { Seat } from '../seat/seat.ts';
import { connectToReferee } from '../wire/tcp.ts';
import { type Fixture, opponentFault, opposingSeats, type PlayOptions, Sitting } from './fixture.ts';
import type { GameReport, Incident } from './game-report.ts';

export const STALL_SECONDS = 120;
/** How long the host has to report, once a seat has heard the end. */
const GRACE_MS = 15_000;
/** The same, once a seat has lost its connection. */
const CLOSING_MS = 6000;

export interface MegaMekOptions extends PlayOptions {
  /** As in MegaMek's own rules. In an arm, a side with only ejected crews has lost. */
  crewsHoldOut?: boolean;
  /** Seconds, after which the round in play is the last. */
  timeLimit?: number;
  /** A seed for MegaMek's dice. */
  dice?: number;
  /** The other factions' seats, in place of the fixture's opponent. */
  opponents?: Map<number, Seat>;
}

/** Plays a fixture on a real MegaMek server. A game that is stopped leaves the venue with no JVMs. */
export async function playOnMegaMek(
  fixture: Fixture,
  venue: MegaMekVenue,
  options: MegaMekOptions = {},
): Promise<GameReport> {
  const { battle, side, theirs, roundLimit } = fixture;
  const { crewsHoldOut = false, timeLimit, dice, folder } = options;
  const names = battle.scenario.factions.map(({ name }) => name);
  const others = names.filter((_, faction) => faction !== side);
  const princesses = theirs.type === 'princess' ? others.map((faction) => ({ ...theirs, faction })) : [];
  const opponents =
    options.opponents ?? (theirs.type === 'princess' ? new Map<number, Seat>() : opposingSeats(fixture));
  const cold = !venue.isWarm;
  for (let bridge = 0; bridge <= opponents.size; bridge++) venue.warmBridge(bridge);
  const hosted = await venue.serve(battle, {
    princesses,
    roundLimit,
    crewsHoldOut,
    timeLimit,
    dice,
    stallSeconds: STALL_SECONDS,
  });

  const sitting = new Sitting(fixture, options);
  const seats = [[side, sitting.seat] as const, ...opponents];
  const plays = seats.map(async ([faction, seat], bridge): Promise<Incident | undefined> => {
    try {
      await play(seat, await connectToReferee(await venue.bridge(bridge, hosted.address, names[faction])));
      return undefined;
    } catch (error) {
      return { kind: 'crash', side: faction === side ? 'ours' : 'theirs', text: messageOf(error) };
    }
  });
  const { finished, incident } = await outcome(hosted.finished, plays, names[side]);
  if (folder !== undefined) venue.saveLogs(join(folder, 'megamek.log'));
  if (incident) venue.close();
  await Promise.all(plays);

  const theirMoves = [
    ...(finished?.princesses.flatMap(({ ms }) => ms) ?? []),
    ...[...opponents.values()].flatMap(({ moveMs }) => moveMs),
  ];
  const report = sitting.report('megamek', theirMoves, incident ?? opponentFault(fixture, opponents));
  const cpuSeconds = { bot: report.cpuSeconds?.bot ?? 0, host: finished?.cpuSeconds };
  return { ...report, release: venue.megamek.release, cold, cpuSeconds, hostHeapMb: finished?.heapMb };
}

type Finished = ReportOf<'finished'>;

/** Waits for the end, and works out whose fault it was if there was no result. */
export async function outcome(
  hosting: Promise<Finished>,
  plays: Promise<Incident | undefined>[],
  ourFaction: string,
): Promise<{ finished?: Finished; incident?: Incident }> {
  const host = hosting.catch(
    (error: unknown): Incident => ({ kind: 'crash', side: 'referee', text: messageOf(error) }),
  );
  const first = await Promise.race([host, ...plays]);
  const broken = first && 'kind' in first ? first : undefined;
  // A seat loses its server before we hear that the host has died, or has stopped a stalled game.
  const finished = await within(host, broken ? CLOSING_MS : GRACE_MS);
  if (broken && !(finished && ('kind' in finished || finished.stall))) return { incident: broken };
  if (!finished)
    return { incident: { kind: 'stall', side: 'referee', text: 'The host did not report the end of the game' } };
  if ('kind' in finished) return { incident: finished };
  if (finished.stall) {
    const { phase, waitingFor } = finished.stall;
    const side = waitingFor.includes(ourFaction) ? 'ours' : waitingFor.length > 0 ? 'theirs' : 'referee';
    return {
      finished,
      incident: {
        kind: 'stall',
        side,
        text: `The ${phase} phase stood still, waiting for ${waitingFor.join(', ') || 'the server'}`,
      },
    };
  }
  const heard = await within(Promise.all(plays), GRACE_MS);
  return {
    finished,
    incident: heard
      ? heard.find(Boolean)
      : { kind: 'stall', side: 'ours', text: 'A seat did not hear the end of the game' },
  };
}

/** Undefined if it takes longer. */
async function within<T>(promise: Promise<T>, ms: number): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, ms, undefined);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
