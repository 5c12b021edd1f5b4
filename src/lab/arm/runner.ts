import { availableParallelism } from 'node:os';
import { MegaMekVenue } from '../../megamek/venue.ts';
import type { Engine } from '../contestant.ts';
import type { Fixture } from '../fixture.ts';
import type { GameReport, Incident } from '../game-report.ts';
import { playOnMegaMek } from '../megamek-match.ts';
import type { ArmGame } from './store.ts';
import { arenaThreads } from './threads.ts';

/** One game of a pair that is still to be played. */
export interface Leg {
  fixture: Fixture;
  /** Where its logs go, if it is to have any. */
  folder?: string;
  /** Called as soon as it ends. */
  done(game: ArmGame): void;
}

/** Somewhere to play an arm's games. */
export interface Runner {
  /** How many pairs it can have in play at once. */
  readonly capacity: number;
  /** `id` names the pair within the arm. */
  playPair(id: string, legs: Leg[]): Promise<void>;
  close(): Promise<void>;
}

export type PlayGame = (fixture: Fixture, folder?: string) => Promise<GameReport>;

/** After this many stopped attempts, none of them our fault, a game stands as a draw. */
const ATTEMPTS = 3;

/** A game that the opponent or the referee stopped is reported, and played again. */
async function playToAnEnd(play: PlayGame, { fixture, folder }: Omit<Leg, 'done'>): Promise<ArmGame> {
  const replayed: Incident[] = [];
  for (;;) {
    const report = await play(fixture, folder && replayed.length > 0 ? `${folder}/replay-${replayed.length}` : folder);
    if (!report.incident || report.incident.side === 'ours' || replayed.length + 1 === ATTEMPTS) {
      return replayed.length > 0 ? { ...report, replayed } : report;
    }
    replayed.push(report.incident);
  }
}

export function runnerOf(capacity: number, play: PlayGame, close: () => Promise<void>): Runner {
  return {
    capacity,
    async playPair(_id: string, legs: Leg[]): Promise<void> {
      for (const leg of legs) leg.done(await playToAnEnd(play, leg));
    },
    close,
  };
}

/** A game on MegaMek keeps about two cores busy. */
export function defaultJobs(engine: Engine): number {
  return engine === 'arena' ? availableParallelism() : Math.max(1, availableParallelism() >> 1);
}

export async function localRunner(
  engine: Engine,
  jobs: number,
  megamek?: string,
  say?: (line: string) => void,
): Promise<Runner> {
  return engine === 'arena' ? arenaRunner(jobs) : megaMekRunner(jobs, await MegaMekVenue.open(megamek, say), say);
}

function arenaRunner(jobs: number): Runner {
  const { play, close } = arenaThreads(jobs);
  // One more than there are threads, so that none waits while a result is saved.
  return runnerOf(jobs + 1, play, close);
}

function megaMekRunner(jobs: number, first: MegaMekVenue, say?: (line: string) => void): Runner {
  const venues = [...Array.from({ length: jobs - 1 }, () => new MegaMekVenue(first.megamek, say)), first];
  const idle = [...venues];
  const play: PlayGame = async (fixture, folder) => {
    const venue = idle.pop();
    if (!venue) throw new Error('More games were begun than there are venues');
    return playOnMegaMek(fixture, venue, { folder }).finally(() => idle.push(venue));
  };
  return runnerOf(jobs, play, async () => {
    for (const venue of venues) venue.close();
  });
}
