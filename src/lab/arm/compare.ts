import { mean } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import { nameOf } from '../contestant.ts';
import { type Interval, meanInterval, wilson } from '../statistics.ts';
import { ArmStore } from './store.ts';
import { pairScore } from './summary.ts';

export interface Comparison {
  engine: string;
  suite: string;
  /** Those that both arms have played. */
  pairs: number;
  arms: { folder: string; bot: string; opponent: string; score: number }[];
  /** The first arm's score less the second's. */
  difference: number;
  interval: Interval;
  withinNoise: boolean;
}

/** With fewer pairs than this that differ, their variance says too little. */
const FEW_DIFFERENCES = 6;

/** The mean of some differences in pair score, and its 95% interval. */
export function pairedDifference(differences: readonly number[]): { mean: number; interval: Interval } {
  const { mean: middle, interval } = meanInterval(differences);
  const differing = differences.filter((difference) => difference !== 0).length;
  const collapsed = differing < FEW_DIFFERENCES || new Set(differences).size === 1;
  // Allow for as many more pairs going the other way as a run of none would not rule out.
  const margin = collapsed ? wilson(0, differences.length)[1] * (1 + Math.abs(middle)) : 0;
  return {
    mean: middle,
    interval: [
      Math.max(-1, Math.min(interval[0], middle - margin)),
      Math.min(1, Math.max(interval[1], middle + margin)),
    ],
  };
}

/** Compares two arms pair by pair, which takes the luck of the scenario out of the difference. */
export function compareArms(first: string, second: string): Comparison {
  const arms = [first, second].map((folder) => {
    const store = new ArmStore(folder);
    return { folder, plan: store.read().plan, pairs: store.pairs() };
  });
  const [a, b] = arms;
  const unlike = Object.entries({
    engine: a.plan.engine !== b.plan.engine,
    suite: a.plan.suite.digest !== b.plan.suite.digest,
    'round limit': a.plan.roundLimit !== b.plan.roundLimit,
  }).flatMap(([name, differs]) => (differs ? [name] : []));
  if (unlike.length > 0)
    throw new HexlanceError(`These arms cannot be paired, as they differ in: ${unlike.join(', ')}`);
  const scores = [...a.pairs].flatMap(([index, pair]) => {
    const other = b.pairs.get(index);
    return other ? [[pairScore(pair), pairScore(other)]] : [];
  });
  if (scores.length === 0) throw new HexlanceError('These arms have no finished pair in common');
  const { mean: difference, interval } = pairedDifference(scores.map(([ours, others]) => ours - others));
  return {
    engine: a.plan.engine,
    suite: a.plan.suite.name,
    pairs: scores.length,
    arms: arms.map(({ folder, plan }, arm) => ({
      folder,
      bot: nameOf(plan.ours),
      opponent: nameOf(plan.theirs),
      score: mean(scores, (both) => both[arm]) ?? 0,
    })),
    difference,
    interval,
    withinNoise: interval[0] <= 0 && interval[1] >= 0,
  };
}
