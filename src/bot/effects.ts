import { sum } from '../game/collections.ts';
import type { Unit } from '../game/unit.ts';
import { chanceOf } from '../rules/dice.ts';
import type { Attack, Outcome } from '../rules/outcome.ts';
import { STAGGER_MODIFIER } from '../rules/piloting.ts';
import { outcomeOf } from '../rules/volley.ts';
import type { Effect } from './features/attack.ts';
import type { Fighter } from './fighter.ts';

/** The fire that a target will take from our other units, whatever this one does. */
export interface Background {
  attacks: Attack[];
  outcome: Outcome;
}

/** `toppling` is the chance that the attacks force a piloting roll whatever their damage, as a kick does. */
export function effectOf(
  target: Unit,
  fighter: Fighter,
  attacks: Attack[],
  background?: Background,
  toppling = 0,
): Effect {
  const outcome = background
    ? beyond(outcomeOf(target, [...background.attacks, ...attacks]), background.outcome)
    : outcomeOf(target, attacks);
  outcome.worthDestroyed += (fighter.motiveWorth - 1) * outcome.worthSlowed;
  const wear = ({ table, side }: Attack): number =>
    table === 'full' ? fighter.wear[side] : fighter.wearBy(table, side);
  const raw = sum(attacks, ({ chance, salvo }) => chance * salvo.mean);
  // Damage is wasted on a target that our other units will have destroyed.
  const standing = 1 - (background?.outcome.kill ?? 0);
  const attrition =
    raw > 0
      ? (standing * outcome.damage * sum(attacks, (attack) => attack.chance * attack.salvo.mean * wear(attack))) / raw
      : 0;
  const upright =
    (1 - outcome.stagger * (1 - chanceOf(fighter.piloting + STAGGER_MODIFIER))) *
    (1 - toppling * (1 - chanceOf(fighter.piloting)));
  return {
    target,
    worth: fighter.worth,
    outcome,
    attrition,
    knockdown: target.canFall ? (1 - upright) * fighter.fallCost : 0,
  };
}

function beyond(all: Outcome, others: Outcome): Outcome {
  return {
    damage: all.damage - others.damage,
    kill: all.kill - others.kill,
    stagger: all.stagger - others.stagger,
    worthDestroyed: all.worthDestroyed - others.worthDestroyed,
    worthSlowed: all.worthSlowed - others.worthSlowed,
    worthAtStake: all.worthAtStake - others.worthAtStake,
    excess: all.excess - others.excess,
    detail: all.detail &&
      others.detail && {
        missionKill: all.detail.missionKill - others.detail.missionKill,
        breach: all.detail.breach - others.detail.breach,
        criticals: all.detail.criticals - others.detail.criticals,
      },
  };
}
