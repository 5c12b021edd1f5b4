// Statistics of paired, side-swapped games, by the methods of fishtest and fastchess.
import { clamp, mean, sum } from '../game/collections.ts';

/** How many pairs scored 0, 1/4, 1/2, 3/4 and 1. */
export type Pentanomial = readonly number[];
export type Interval = [low: number, high: number];

const SCORES = [0, 0.25, 0.5, 0.75, 1];
/** Of the normal distribution: two-sided 95%, and one-sided 80% for power. */
const Z = 1.959964;
const Z_POWER = 0.841621;
const NORMALISED_ELO = 800 / Math.LN10;
/** With fewer games than this on one side of the result, the normal interval cannot be trusted. */
const FEW_GAMES = 5;

export function pentanomialOf(pairScores: readonly number[]): Pentanomial {
  return SCORES.map((score) => pairScores.filter((pair) => pair === score).length);
}

function frequencies(counts: Pentanomial): { pairs: number; shares: number[] } {
  const padded = counts.map((count) => count || 0.001);
  const pairs = sum(padded, (count) => count);
  return { pairs, shares: padded.map((count) => count / pairs) };
}

function moments(shares: readonly number[]): { mu: number; variance: number } {
  const mu = sum(SCORES.keys(), (index) => shares[index] * SCORES[index]);
  return { mu, variance: sum(SCORES.keys(), (index) => shares[index] * (SCORES[index] - mu) ** 2) };
}

function eloOf(score: number): number {
  return -400 * Math.log10(1 / clamp(score, 0.001, 0.999) - 1);
}

export interface Estimate {
  score: number;
  /** 95%. */
  interval: Interval;
  elo: number;
  eloInterval: Interval;
  normalisedElo: number;
  normalisedEloMargin: number;
  likelihoodOfSuperiority: number;
  /** Games that would tell this score from an even one, four times in five. Null if it is even. */
  gamesToShow: number | null;
}

export function estimate(counts: Pentanomial): Estimate {
  const played = sum(counts, (count) => count);
  const score = sum(SCORES.keys(), (index) => counts[index] * SCORES[index]) / played;
  const { pairs, shares } = frequencies(counts);
  const { mu, variance } = moments(shares);
  const error = Math.sqrt(variance / pairs);
  let interval: Interval = [Math.max(0, mu - Z * error), Math.min(1, mu + Z * error)];
  const games = 2 * played;
  // In a sweep, or a short arm, the pairs' variance collapses. A binomial bound does not.
  const thin = Math.min(score, 1 - score) * games < FEW_GAMES || played - Math.max(...counts) < FEW_GAMES / 2;
  if (thin) {
    const [low, high] = wilson(score * games, games);
    interval = [Math.min(low, interval[0]), Math.max(high, interval[1])];
  }
  const spread = thin ? Math.max(variance, 1 / 8) : variance;
  return {
    score,
    interval,
    elo: eloOf(score),
    eloInterval: [eloOf(interval[0]), eloOf(interval[1])],
    normalisedElo: (NORMALISED_ELO * (mu - 0.5)) / Math.sqrt(2 * spread),
    normalisedEloMargin: (Z * NORMALISED_ELO) / Math.sqrt(2 * pairs),
    likelihoodOfSuperiority: normalCdf((mu - 0.5) / Math.sqrt(spread / pairs)),
    gamesToShow: score === 0.5 ? null : 2 * Math.ceil(((Z + Z_POWER) ** 2 * spread) / (score - 0.5) ** 2),
  };
}

/** The 95% interval of a share. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const share = successes / trials;
  const centre = share + Z ** 2 / (2 * trials);
  const margin = Z * Math.sqrt((share * (1 - share) + Z ** 2 / (4 * trials)) / trials);
  const scale = 1 + Z ** 2 / trials;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}

/** A share of occasions that come in clusters, such as a game's shots. A cluster's occasions are not independent. */
export function clusteredShare(clusters: readonly (readonly [successes: number, occasions: number])[]): {
  occasions: number;
  rate: number;
  interval: Interval;
} {
  const seen = clusters.filter(([, count]) => count > 0);
  const occasions = sum(seen, ([, count]) => count);
  const rate = sum(seen, ([successes]) => successes) / Math.max(1, occasions);
  const variance =
    (sum(seen, ([successes, count]) => (successes - rate * count) ** 2) / occasions ** 2) *
    (seen.length / (seen.length - 1));
  // As many independent trials as would give that variance, and no more than there were occasions.
  const trials = variance > 1e-12 ? Math.min(occasions, (rate * (1 - rate)) / variance) : seen.length;
  return { occasions, rate, interval: wilson(rate * trials, trials) };
}

/** The mean of some samples and its 95% interval, by Student's t. */
export function meanInterval(samples: readonly number[]): { mean: number; interval: Interval } {
  const middle = mean(samples, (sample) => sample) ?? 0;
  const freedom = samples.length - 1;
  if (freedom < 1) return { mean: middle, interval: [-Infinity, Infinity] };
  const error = Math.sqrt(sum(samples, (sample) => (sample - middle) ** 2) / freedom / samples.length);
  // Exact for the smallest samples, and the Cornish-Fisher series after that.
  const t =
    [12.706, 4.303, 3.182][freedom - 1] ??
    Z + (Z ** 3 + Z) / (4 * freedom) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);
  return { mean: middle, interval: [middle - t * error, middle + t * error] };
}

/** Abramowitz and Stegun 26.2.17, good to 7 places. */
function normalCdf(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (total, term) => (total + term) * t,
    0,
  );
  const tail = (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
  return z >= 0 ? 1 - tail : tail;
}

export interface Hypotheses {
  /** The strengths of H0 and H1. */
  bounds: Interval;
  scale: 'normalised' | 'logistic';
}

/** A sequential test stops beyond this, either way, for errors of 5% each. */
export const LLR_BOUND = Math.log(0.95 / 0.05);

/** The generalised sequential probability ratio test's statistic. */
export function logLikelihoodRatio(counts: Pentanomial, { bounds, scale }: Hypotheses): number {
  const { pairs, shares } = frequencies(counts);
  const [q0, q1] = bounds.map((elo) =>
    scale === 'logistic' ? likeliestLogistic(shares, elo) : likeliestNormalised(shares, elo),
  );
  return pairs * sum(SCORES.keys(), (index) => shares[index] * Math.log(q1[index] / q0[index]));
}

function likeliestLogistic(shares: number[], elo: number): number[] {
  return tilt(
    shares,
    SCORES.map((score) => score - 1 / (1 + 10 ** (-elo / 400))),
  );
}

function likeliestNormalised(shares: number[], elo: number): number[] {
  const t = (Math.SQRT2 * elo) / NORMALISED_ELO;
  let likeliest = SCORES.map(() => 1 / SCORES.length);
  for (let pass = 0; pass < 10; pass++) {
    const { mu, variance } = moments(likeliest);
    likeliest = tilt(
      shares,
      SCORES.map((score) => score - 0.5 - ((t * Math.sqrt(variance)) / 2) * (1 + (score - mu) ** 2 / variance)),
    );
  }
  return likeliest;
}

/** The distribution nearest to `shares` under which `values` average zero. */
function tilt(shares: number[], values: number[]): number[] {
  let [low, high] = [-1 / Math.max(...values), -1 / Math.min(...values)];
  for (let pass = 0; pass < 100; pass++) {
    const theta = (low + high) / 2;
    if (sum(shares.keys(), (index) => (shares[index] * values[index]) / (1 + theta * values[index])) > 0) low = theta;
    else high = theta;
  }
  return shares.map((share, index) => share / (1 + ((low + high) / 2) * values[index]));
}
