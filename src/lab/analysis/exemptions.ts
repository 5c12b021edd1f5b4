// Why a feature may be absent or flat for a type. Each reason is a fact on the wire, never the logged value.
import type { UnitFacts } from '../../seat/journal.ts';

/** The fact that rules a feature out for a unit, if one does. */
type Reason = (unit: UnitFacts) => string | undefined;

const isTroops = ({ bodyPlan }: UnitFacts): boolean => bodyPlan === 'platoon' || bodyPlan === 'squad';
const isMek = ({ bodyPlan }: UnitFacts): boolean => ['biped', 'quad', 'tripod'].includes(bodyPlan ?? '');
const because =
  (fact: string, holds: (unit: UnitFacts) => boolean): Reason =>
  (unit) =>
    holds(unit) ? fact : undefined;

const SMALL_ARMS = because(
  'the body plan is a platoon, which fires one small arm',
  ({ bodyPlan }) => bodyPlan === 'platoon',
);

const OF_ACTOR: Record<string, Reason> = {
  tracks_heat: because('tracksHeat is false', ({ tracksHeat }) => !tracksHeat),
  can_lie_prone: because('the body plan has no legs', (unit) => !isMek(unit)),
  has_front: because('the body plan is of troops', isTroops),
  fall_risk: because('canFall is false and the body plan is of troops', isTroops),
  ammo_spent: SMALL_ARMS,
  jam_risk: SMALL_ARMS,
  arc_spread: SMALL_ARMS,
};

const OF_VICTIM: Record<string, Reason> = {
  rear_arc_gain: because('the body plan is of troops, who have no back', isTroops),
  target_can_fall: because('canFall is false', ({ canFall }) => !canFall),
  target_has_hull: because('the body plan is of troops, or unknown', (unit) => isTroops(unit) || !unit.bodyPlan),
};

export type Exemption = (actor: UnitFacts, target?: UnitFacts) => string | undefined;

/** `indicator` is the column that says whether a feature applies, or else the feature. Fire taken has the actor for its victim. */
export function exemptionOf(indicator: string): Exemption {
  const name = indicator.replace(/^(given|taken)_/, '');
  const [ofActor, ofVictim] = [OF_ACTOR[name], OF_VICTIM[name]];
  if (indicator.startsWith('taken_')) return (actor) => ofVictim?.(actor);
  return (actor, target) => ofActor?.(actor) ?? (target && ofVictim?.(target));
}
