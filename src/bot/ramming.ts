import { chanceOf } from '../rules/dice.ts';
import type { Attack } from '../rules/outcome.ts';
import { fallDamage } from '../rules/piloting.ts';
import type { Ram } from '../rules/rams.ts';
import type { Fighter } from './fighter.ts';

/** The worth that a ram wears off its target, and off the unit that makes it. */
export function ramTrade(
  { kind, given, recoil, rolls, target }: Ram,
  us: Fighter,
  them: Fighter,
): { given: number; taken: number } {
  const wear = (fighter: Fighter, { salvo, table, side }: Attack): number => salvo.mean * fighter.wearBy(table, side);
  const toppling = ({ piloting, fallCost }: Fighter, modifier: number): number =>
    (1 - chanceOf(piloting + modifier)) * fallCost;
  const onHit = wear(us, recoil) + (us.isVehicle ? us.fallCost : toppling(us, rolls.attacker));
  // A Mek that misses a death from above comes down two levels, on its back.
  const onMiss = kind === 'charge' ? 0 : us.fallCost + fallDamage(us.unit.design.tons, 2) * us.wear.rear;
  return {
    given: given.chance * (wear(them, given) + (target.canFall ? toppling(them, rolls.target) : 0)),
    taken: given.chance * onHit + (1 - given.chance) * onMiss,
  };
}
