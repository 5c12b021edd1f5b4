// Rules that belong to one family of weapons. A sheet tells the family only by the weapon's name.
import type { Load, Weapon } from '../game/design.ts';
import type { RuleSet } from './rule-set.ts';

export function isAutocannon({ name }: Weapon): boolean {
  return /\bL?AC\b|autocannon/i.test(name);
}

export function isFlamer({ name }: Weapon): boolean {
  return /flamer/i.test(name);
}

/** A load as a rule set has it. A sheet that is already so, as a referee's may be, comes out the same. */
export function loadUnder(rules: RuleSet, { name }: Weapon, load: Load): Load {
  if (!rules.ultrasJam && load.jamsOn !== undefined && /ultra/i.test(name)) return { ...load, jamsOn: undefined };
  const { reach, damage } = load;
  if (rules.mrmPenalty === 'to_hit' || !/\bMRM\b/.test(name) || reach.type !== 'brackets' || damage.type !== 'cluster')
    return load;
  return {
    ...load,
    reach: { ...reach, modifiers: reach.modifiers.map((modifier) => Math.min(modifier, 0)) },
    damage: { ...damage, bonus: damage.bonus.map((bonus) => Math.min(bonus, -1)) },
  };
}
