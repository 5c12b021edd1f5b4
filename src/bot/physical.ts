import { groupBy, sum } from '../game/collections.ts';
import type { Strike } from '../game/orders.ts';
import type { BlowOption } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { topples } from '../rules/blows.ts';
import { chanceOf, needsOf } from '../rules/dice.ts';
import { suffered } from '../rules/impact.ts';
import { blowAttack } from '../rules/outcome.ts';
import { singleHit } from '../rules/salvo.ts';
import type { Briefing } from './briefing.ts';
import { choose, type Decision } from './decision.ts';
import { effectOf } from './effects.ts';
import { BASES, type StrikeFacts } from './features/basis.ts';
import { scaleOf } from './features/feature.ts';

export function planStrike(briefing: Briefing): Decision | undefined {
  const { game, request, bans, mission, weights } = briefing;
  const unit = game.unit(request.units[0]);
  const options = request.blows.filter(
    (option) =>
      option.unit === unit.id &&
      game.units.has(option.blow.target) &&
      !mission.behavior.ignored.includes(option.blow.target),
  );
  const punches = groupBy(
    options.filter(({ blow }) => blow.kind.endsWith('punch')),
    ({ blow }) => blow.target,
  );
  const sets = [[], ...options.map((option) => [option]), ...[...punches.values()].filter((pair) => pair.length === 2)];
  const menu = sets
    .map((set) => ({
      order: { type: 'strike', unit: unit.id, blows: set.map(({ blow }) => blow) } satisfies Strike,
      facts: factsOf(briefing, unit, set),
      target: set[0]?.blow.target,
    }))
    .filter(({ order }) => !bans.forbids(game, order));
  return choose(scaleOf(BASES.physical, weights.phases.physical), menu, menu.length);
}

function factsOf({ game, field, fighter }: Briefing, unit: Unit, set: BlowOption[]): StrikeFacts {
  if (set.length === 0) return { effects: [], mishapCost: 0 };
  const target = game.placed(set[0].blow.target);
  const chance = ({ roll }: BlowOption): number => chanceOf(needsOf(roll));
  const attacks = set.map((option) =>
    blowAttack(
      chance(option),
      suffered(game.board, singleHit(option.damage), target, target.position.hex),
      option.side,
      option.table,
    ),
  );
  const kicks = set.filter(({ blow }) => blow.kind.endsWith('kick'));
  const toppling = sum(
    set.filter(({ blow }) => topples(field.rules, blow)),
    chance,
  );
  const { piloting, fallCost } = fighter(unit);
  return {
    effects: [effectOf(target, fighter(target), attacks, undefined, toppling)],
    // A Mek that misses with a kick must roll to stay up.
    mishapCost: sum(kicks, (kick) => 1 - chance(kick)) * (1 - chanceOf(piloting)) * fallCost,
  };
}
