// The columns on which each phase's candidates are scored.

import { DAMAGE_FEATURES, type Effect, EXPENDITURE_FEATURES, type Expenditure, TARGET_FEATURES } from './attack.ts';
import { type Feature, within } from './feature.ts';
import type { Glance } from './glance.ts';
import { FALL_RISK, GLANCE_FEATURES } from './glance.ts';
import { HEAT_FEATURES, type Warmth } from './heat.ts';
import type { Survey } from './survey.ts';
import { SURVEY_FEATURES } from './survey.ts';

export interface StandFacts {
  glance: Glance;
  survey: Survey;
  warmth: Warmth;
  given: readonly Effect[];
  taken: readonly Effect[];
}

export interface FireFacts {
  effects: readonly Effect[];
  expenditure: Expenditure;
  warmth: Warmth;
}

export interface StrikeFacts {
  effects: readonly Effect[];
  mishapCost: number;
}

export const POSITION_BASIS: readonly Feature<Pick<StandFacts, 'glance' | 'survey'>>[] = [
  ...within(GLANCE_FEATURES, ({ glance }: Pick<StandFacts, 'glance'>) => glance),
  ...within(SURVEY_FEATURES, ({ survey }: Pick<StandFacts, 'survey'>) => survey),
];

const STAND_BASIS: readonly Feature<StandFacts>[] = [
  ...POSITION_BASIS,
  ...within(HEAT_FEATURES, ({ warmth }: StandFacts) => warmth),
  // The attrition that we would give is `fire_given` over again.
  ...within(
    DAMAGE_FEATURES.filter(({ name }) => name !== 'attrition'),
    ({ given }: StandFacts) => given,
    'given_',
  ),
  ...within(DAMAGE_FEATURES, ({ taken }: StandFacts) => taken, 'taken_'),
];

const ON_TARGETS = within(
  [...DAMAGE_FEATURES, ...TARGET_FEATURES],
  ({ effects }: { effects: readonly Effect[] }) => effects,
);

const FIRE_BASIS: readonly Feature<FireFacts>[] = [
  ...ON_TARGETS,
  ...within(EXPENDITURE_FEATURES, ({ expenditure }: FireFacts) => expenditure),
  ...within(HEAT_FEATURES, ({ warmth }: FireFacts) => warmth),
];

const STRIKE_BASIS: readonly Feature<StrikeFacts>[] = [...ON_TARGETS, FALL_RISK];

export const BASES = {
  deployment: STAND_BASIS,
  movement: STAND_BASIS,
  firing: FIRE_BASIS,
  physical: STRIKE_BASIS,
} as const;

export type ScoredPhase = keyof typeof BASES;
export const SCORED_PHASES = Object.keys(BASES) as ScoredPhase[];

export function columnsOf(phase: ScoredPhase): string[] {
  return BASES[phase].map(({ name }) => name);
}
