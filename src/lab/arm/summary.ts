import { groupBy, mean, sum } from '../../game/collections.ts';
import { type Tally, totalOf } from '../../seat/tally.ts';
import { nameOf } from '../contestant.ts';
import { type GameReport, type Incident, type Timing, timingOf } from '../game-report.ts';
import {
  type Estimate,
  estimate,
  type Hypotheses,
  type Interval,
  LLR_BOUND,
  logLikelihoodRatio,
  type Pentanomial,
  pentanomialOf,
} from '../statistics.ts';
import type { Plan } from './plan.ts';
import type { Provenance } from './provenance.ts';
import type { ArmFile, Pair } from './store.ts';

export interface Slice {
  name: string;
  games: number;
  score: number;
  interval: Interval;
}

export interface Losses {
  fielded: number;
  destroyed: number;
}

export interface ArmSummary extends Estimate, Tally, Provenance {
  format: 'hexlance-summary';
  version: 1;
  engine: string;
  release: string;
  suite: Plan['suite'];
  seed: number;
  bot: string;
  opponent: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  pairs: Pentanomial;
  /** After a sequential stop the interval is biased. */
  sequential?: Hypotheses & { llr: number; bound: number; verdict: 'H0' | 'H1' | 'undecided' };
  /** Of any side, replayed games included. `incidents` says whose each was. */
  stalls: number;
  crashes: number;
  incidents: (Incident & { scenario?: string })[];
  /** In the run that played the last of them. With none played, one over a game's mean length. */
  gamesPerSecond: number;
  moveMs: Timing;
  opponentMoveMs: Timing;
  /** Means for one game. */
  perGame: { rounds: number; seconds: number; damagePerRound: number; botCpuSeconds: number; hostCpuSeconds?: number };
  byScenario: Slice[];
  byComposition: Slice[];
  unitOutcomes: Record<string, { ours: Losses; theirs: Losses }>;
}

export function pairScore([first, second]: Pair): number {
  return (first.score + second.score) / 2;
}

export function summarise({ plan, provenance }: ArmFile, pairs: Pair[], pace?: number, test?: Hypotheses): ArmSummary {
  const games = pairs.flat();
  const counts = pentanomialOf(pairs.map(pairScore));
  const warm = games.some(({ cold }) => !cold) ? games.filter(({ cold }) => !cold) : games;
  const incidents = games.flatMap(({ replayed = [], incident, scenario }) =>
    [...replayed, ...(incident ? [incident] : [])].map((one) => ({ ...one, scenario })),
  );
  const scoring = (score: number): number => games.filter((game) => game.score === score).length;
  const seconds = mean(warm, (game) => game.seconds) ?? 0;
  const llr = test && logLikelihoodRatio(counts, test);
  return {
    format: 'hexlance-summary',
    version: 1,
    engine: plan.engine,
    release: games[0].release,
    suite: plan.suite,
    seed: plan.seed,
    bot: nameOf(plan.ours),
    opponent: nameOf(plan.theirs),
    ...provenance,
    games: games.length,
    wins: scoring(1),
    draws: scoring(0.5),
    losses: scoring(0),
    pairs: counts,
    ...estimate(counts),
    ...(test &&
      llr !== undefined && {
        sequential: {
          ...test,
          llr,
          bound: LLR_BOUND,
          verdict: llr >= LLR_BOUND ? 'H1' : llr <= -LLR_BOUND ? 'H0' : 'undecided',
        },
      }),
    stalls: incidents.filter(({ kind }) => kind === 'stall').length,
    crashes: incidents.filter(({ kind }) => kind === 'crash').length,
    incidents,
    gamesPerSecond: pace ?? 1 / seconds,
    ...totalOf(games),
    moveMs: timingOf(warm.flatMap(({ moveSamples }) => moveSamples.ours)),
    opponentMoveMs: timingOf(warm.flatMap(({ moveSamples }) => moveSamples.theirs)),
    perGame: {
      rounds: mean(games, ({ rounds }) => rounds) ?? 0,
      seconds,
      damagePerRound:
        sum(games, ({ damage }) => damage) /
        Math.max(
          1,
          sum(games, ({ rounds }) => rounds),
        ),
      botCpuSeconds: mean(warm, ({ cpuSeconds }) => cpuSeconds?.bot ?? 0) ?? 0,
      hostCpuSeconds: mean(
        warm.flatMap(({ cpuSeconds }) => cpuSeconds?.host ?? []),
        (host) => host,
      ),
    },
    byScenario: slices(pairs, ({ scenario }) => scenario ?? ''),
    byComposition: slices(pairs, compositionOf),
    unitOutcomes: unitOutcomes(games),
  };
}

function slices(pairs: Pair[], key: (game: GameReport) => string): Slice[] {
  return [...groupBy(pairs, ([first]) => key(first))].map(([name, group]) => {
    const { score, interval } = estimate(pentanomialOf(group.map(pairScore)));
    return { name, games: 2 * group.length, score, interval };
  });
}

/** Such as "2 mek + 2 vehicle v 4 mek". */
function compositionOf({ units }: GameReport): string {
  const force = (ours: boolean): string =>
    [
      ...groupBy(
        units.filter((unit) => unit.ours === ours),
        ({ type }) => type,
      ),
    ]
      .sort()
      .map(([type, group]) => `${group.length} ${type}`)
      .join(' + ');
  return `${force(true)} v ${force(false)}`;
}

function unitOutcomes(games: GameReport[]): ArmSummary['unitOutcomes'] {
  const byType = groupBy(
    games.flatMap(({ units }) => units),
    ({ type }) => type,
  );
  return Object.fromEntries(
    [...byType].map(([type, units]) => {
      const losses = (ours: boolean): Losses => {
        const side = units.filter((unit) => unit.ours === ours);
        return { fielded: side.length, destroyed: side.filter(({ destroyed }) => destroyed).length };
      };
      return [type, { ours: losses(true), theirs: losses(false) }];
    }),
  );
}
