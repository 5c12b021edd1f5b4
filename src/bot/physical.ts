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
import { isSwarmed, swarmToll } from './swarms.ts';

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
  const us = fighter(unit);
  const chance = ({ roll }: BlowOption): number => chanceOf(needsOf(roll));
  const brushes = set.filter(({ blow }) => blow.kind.endsWith('brush'));
  const toll = isSwarmed(game, unit) ? swarmToll(us, sum(brushes, chance)) : 0;
  if (set.length === 0) return { effects: [], mishapCost: toll };
  const target = game.placed(set[0].blow.target);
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
  // A Mek that misses with a kick must roll to stay up, and one that misses a swarm hits itself.
  const falling = sum(kicks, (kick) => 1 - chance(kick)) * (1 - chanceOf(us.piloting)) * us.fallCost;
  const bruising = sum(brushes, (brush) => (1 - chance(brush)) * brush.damage * us.wearBy('punch', 'front'));
  return {
    effects: [effectOf(target, fighter(target), attacks, undefined, toppling)],
    mishapCost: falling + bruising + toll,
  };
}
