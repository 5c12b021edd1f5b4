import type { ScoredPhase } from '../../bot/features/basis.ts';
import { imputed } from '../../bot/features/feature.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { ScoredDecision } from './decisions.ts';

export interface Influence {
  phase: ScoredPhase;
  decisions: number;
  /** Those in which the feature differs between candidates. */
  acts: number;
  /** Those in which another candidate would have won. */
  changed: number;
}

/** Logged scores are rounded, so a smaller lead is a tie, which the order chosen keeps. */
const TIE = 1e-4;

/** Rescores logged menus with one feature's weight changed. */
export async function counterfactual(
  decisions: AsyncIterable<ScoredDecision>,
  feature: string,
  reweigh: (weight: number) => number,
): Promise<Influence[]> {
  const phases = new Map<ScoredPhase, Influence>();
  for await (const { phase, menu, columns, weights } of decisions) {
    const column = columns.indexOf(feature);
    if (column < 0) continue;
    const weight = weights[feature] ?? 0;
    const values = menu.map(({ features }) => imputed(features[column]));
    const scores = menu.map(({ score }, index) => score + (reweigh(weight) - weight) * values[index]);
    const influence = phases.get(phase) ?? { phase, decisions: 0, acts: 0, changed: 0 };
    phases.set(phase, influence);
    influence.decisions++;
    if (values.some((value) => value !== values[0])) influence.acts++;
    if (scores.some((score) => score > scores[0] + TIE)) influence.changed++;
  }
  if (phases.size === 0)
    throw new HexlanceError(`These logs have no feature "${feature}". docs/features.md lists them`);
  return [...phases.values()];
}
