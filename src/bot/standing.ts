import type { Order } from '../game/orders.ts';
import type { Position } from '../game/unit.ts';
import type { Briefing } from './briefing.ts';
import { choose, type Decision, shortlist, whileTime } from './decision.ts';
import { mainEffect } from './features/attack.ts';
import { BASES, POSITION_BASIS } from './features/basis.ts';
import type { Columns } from './features/feature.ts';
import { scaleOf } from './features/feature.ts';
import { GLANCE_FEATURES } from './features/glance.ts';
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
  { effort, watch }: Briefing,
  columns: Columns,
  outlook: Outlook,
  { stances, risk, order }: Places<At>,
): Decision | undefined {
  const { stride = 1 } = effort;
  const [byGlance, bySurvey] = [scaleOf(GLANCE_FEATURES, columns), scaleOf(POSITION_BASIS, columns)];
  const glance = (stance: Stance<At>): number => byGlance.score(outlook.glance(stance, risk(stance)));
  const promising = shortlist(whileTime(stances, watch), effort.surveyed * stride, glance).filter(
    (_, rank) => rank % stride === 0,
  );
  if (promising.length > 0) watch.offer(order(promising[0]));
  const surveyed = Array.from(whileTime(promising, watch), (stance) => outlook.survey(stance, risk(stance)));
  const finalists = shortlist(surveyed, effort.finalists, (stand) => bySurvey.score(stand));
  const menu = Array.from(whileTime(finalists, watch), (stand) => {
    const facts = outlook.facts(stand);
    return { order: order(stand.stance), facts, target: mainEffect(facts.given)?.target.id };
  });
  const decision = choose(scaleOf(BASES.movement, columns), menu, stances.length);
  return (
    decision && {
      ...decision,
      committed: outlook.opponents.filter(({ committed }) => committed).map(({ unit }) => unit.id),
      glances: () => stances.map((stance) => ({ order: order(stance), hex: stance.hex, score: glance(stance) })),
    }
  );
}
