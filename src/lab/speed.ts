// The benchmark: the arena beside MegaMek, and our moves beside Princess's, in one run.

import { mean, upTo } from '../game/collections.ts';
import { HexlanceError } from '../game/errors.ts';
import type { MegaMekVenue } from '../megamek/venue.ts';
import { describeSuite, type Plan, pairOf, type Suite } from './arm/plan.ts';
import { arenaThreads } from './arm/threads.ts';
import { botOf, type Contestant } from './contestant.ts';
import type { Fixture } from './fixture.ts';
import { type Timing, timingOf } from './game-report.ts';
import { playOnMegaMek, STALL_SECONDS } from './megamek-match.ts';
import { watched } from './watched.ts';

export interface Trials {
  suite: Suite;
  ours: Contestant & { type: 'hexlance' };
  roundLimit: number;
  /** Of each kind on MegaMek, after one to warm it. */
  games: number;
  arenaGames: number;
  threads: number;
  say(line: string): void;
}

export interface SpeedReport {
  release: string;
  suite: Plan['suite'];
  /** Against herself. */
  princess: { games: number; seconds: number; cpuSeconds: number };
  /** Our bot against her. The overhead is all the time before our first decision and after our last. */
  hexlance: { games: number; seconds: number; overheadSeconds: number };
  /** Our bot at fast effort against sparring. `seconds` is the time between results, on all threads. */
  arena: { games: number; threads: number; seconds: number; cpuSeconds: number; score: number };
  arenaRatio: number;
  arenaCpuRatio: number;
  moveMs: Timing;
  opponentMoveMs: Timing;
}

const PRINCESS = { type: 'princess', preset: 'DEFAULT', forcedWithdrawal: false } as const;

/** Every kind of game is played on the same scenarios: the first `games` of the suite. */
function fixturesOf(
  { suite, games, roundLimit }: Trials,
  ours: Contestant,
  theirs: Contestant,
): (game: number) => Fixture {
  const played = { ...suite, battles: suite.battles.slice(0, games) };
  const plan: Plan = { engine: 'arena', suite: describeSuite(played), seed: 1, ours, theirs, roundLimit };
  return (game) => pairOf(plan, played, game)[game % 2];
}

async function timeArena(trials: Trials): Promise<SpeedReport['arena']> {
  const { arenaGames: games, threads: count } = trials;
  const fixture = fixturesOf(trials, { ...trials.ours, effort: 'fast' }, { type: 'sparring' });
  const threads = arenaThreads(count);
  try {
    await Promise.all(upTo(20 * count).map((game) => threads.play(fixture(games + game))));
    const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
    const reports = await Promise.all(upTo(games).map((game) => threads.play(fixture(game))));
    const { user, system } = process.cpuUsage(cpuBefore);
    return {
      games,
      threads: count,
      seconds: (performance.now() - startedAt) / 1000 / games,
      cpuSeconds: (user + system) / 1e6 / games,
      score: mean(reports, ({ score }) => score) ?? 0,
    };
  } finally {
    await threads.close();
  }
}

async function timePrincess({ battle, roundLimit }: Fixture, venue: MegaMekVenue): Promise<[number, number]> {
  const princesses = battle.scenario.factions.map(({ name }) => ({ ...PRINCESS, faction: name }));
  const startedAt = performance.now();
  const hosted = await venue.serve(battle, {
    princesses,
    roundLimit,
    crewsHoldOut: false,
    stallSeconds: STALL_SECONDS,
  });
  const { stall, cpuSeconds } = await hosted.finished;
  if (stall) throw new HexlanceError(`Princess stalled in the ${stall.phase} phase of ${battle.scenario.name}`);
  return [(performance.now() - startedAt) / 1000, cpuSeconds];
}

interface TimedGame {
  seconds: number;
  overhead: number;
  ours: number[];
  theirs: number[];
}

async function timeHexlance(fixture: Fixture, venue: MegaMekVenue): Promise<TimedGame> {
  const moments: number[] = [];
  const bot = watched(botOf(fixture.ours, fixture.seed), () => moments.push(performance.now()));
  const startedAt = performance.now();
  const { incident, moveSamples } = await playOnMegaMek(fixture, venue, { bot });
  if (incident) throw new HexlanceError(`A timed game stopped: ${incident.text}`);
  const ms = performance.now() - startedAt;
  return { seconds: ms / 1000, overhead: (ms - (moments[moments.length - 1] - moments[0])) / 1000, ...moveSamples };
}

export async function measureSpeed(trials: Trials, venue: MegaMekVenue): Promise<SpeedReport> {
  const { games, say } = trials;
  say(`Timing ${trials.arenaGames} games in the arena`);
  const arena = await timeArena(trials);
  const fixture = fixturesOf(trials, trials.ours, PRINCESS);
  say('Warming MegaMek with one game');
  await timeHexlance(fixture(0), venue);
  const hers: [number, number][] = [];
  const ours: TimedGame[] = [];
  for (const game of upTo(games)) {
    say(`Timing game ${game + 1} of ${games}: Princess against herself, then against us`);
    hers.push(await timePrincess(fixture(game), venue));
    ours.push(await timeHexlance(fixture(game), venue));
  }
  const [seconds, cpuSeconds] = [0, 1].map((part) => mean(hers, (times) => times[part]) ?? 0);
  return {
    release: venue.megamek.release,
    suite: describeSuite(trials.suite),
    princess: { games, seconds, cpuSeconds },
    hexlance: {
      games,
      seconds: mean(ours, (game) => game.seconds) ?? 0,
      overheadSeconds: mean(ours, ({ overhead }) => overhead) ?? 0,
    },
    arena,
    arenaRatio: seconds / arena.seconds,
    arenaCpuRatio: cpuSeconds / arena.cpuSeconds,
    moveMs: timingOf(ours.flatMap((game) => game.ours)),
    opponentMoveMs: timingOf(ours.flatMap((game) => game.theirs)),
  };
}
