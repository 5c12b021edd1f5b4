import type { Order } from '../game/orders.ts';
import type { Position } from '../game/unit.ts';
import type { Briefing } from './briefing.ts';
import { choose, type Decision, shortlist } from './decision.ts';
import { mainEffect } from './features/attack.ts';
import { BASES, POSITION_BASIS } from './features/basis.ts';
import { scaleOf } from './features/feature.ts';
import { GLANCE_FEATURES } from './features/position.ts';
import type { Outlook } from './outlook.ts';
import type { Stance } from './stance.ts';

/** Places where a unit might stand, for a deployment or a move. */
export interface Places<At extends Position> {
  stances: Stance<At>[];
  risk(stance: Stance<At>): number;
  order(stance: Stance<At>): Order;
}

/** Glances at every stand, surveys the best, and works out exact damage odds for the best of those. */
export function chooseStand<At extends Position>(
  { effort, weights }: Briefing,
  phase: 'deployment' | 'movement',
  outlook: Outlook,
  { stances, risk, order }: Places<At>,
): Decision | undefined {
  const { stride = 1 } = effort;
  const columns = weights.phases[phase];
  const [byGlance, bySurvey] = [scaleOf(GLANCE_FEATURES, columns), scaleOf(POSITION_BASIS, columns)];
  const surveyed = shortlist(stances, effort.surveyed * stride, (stance) =>
    byGlance.score(outlook.glance(stance, risk(stance))),
  ).filter((_, rank) => rank % stride === 0);
  const prospects = surveyed.map((stance) => outlook.prospect(stance, risk(stance)));
  const finalists = shortlist(prospects, effort.finalists, (prospect) => bySurvey.score(prospect));
  const menu = finalists.map((prospect) => {
    const facts = outlook.facts(prospect);
    return { order: order(prospect.stance), facts, target: mainEffect(facts.given)?.target.id };
  });
  const decision = choose(scaleOf(BASES[phase], columns), menu, stances.length);
  const committed = outlook.opponents.filter((opponent) => opponent.committed).map(({ unit }) => unit.id);
  return decision && { ...decision, committed };
}
