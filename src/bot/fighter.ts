import { SIDES, type Side } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { clubsOf, kickWith, type Swing } from '../rules/blows.ts';
import { bodyPlan } from '../rules/body.ts';
import { fallDamage, pilotingNeeds } from '../rules/piloting.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { marksmanship } from '../rules/to-hit.ts';
import { Firepower } from './firepower.ts';
import { wearOf, worthOf } from './worth.ts';

/** Beyond its damage, a fall costs a round spent getting up and a chance of hurting the pilot. */
const FALL_SETBACK = 0.07;

/** What the bot needs to know of a unit in one condition, wherever it stands. Worth is in average units. */
export class Fighter {
  readonly unit: Unit;
  readonly worth: number;
  readonly firepower: Firepower;
  readonly marksmanship: number;
  readonly piloting: number;
  readonly isVehicle: boolean;
  /** The worth that a point of damage wears away, from each side. */
  readonly wear: Record<Side, number>;
  /** The same for a kick, from the front. */
  readonly legWear: number;
  readonly fallCost: number;
  /** Its best blow against a target ahead. Absent if it has none. */
  readonly blow?: Swing;
  readonly carriesAmmo: boolean;

  constructor(rules: RuleSet, unit: Unit, parValue: number, heatTolerance: number) {
    const { design, condition } = unit;
    this.unit = unit;
    this.worth = worthOf(unit, parValue);
    this.firepower = new Firepower(rules, unit, heatTolerance);
    this.marksmanship = marksmanship(unit);
    this.piloting = pilotingNeeds(rules, unit);
    this.isVehicle = design.type === 'vehicle';
    const [front, left, right, rear] = SIDES.map((side) => this.worth * wearOf(unit, 'full', side));
    this.wear = { front, left, right, rear };
    this.legWear = this.worth * wearOf(unit, 'kick', 'front');
    this.fallCost = fallDamage(design.tons, 0) * front + FALL_SETBACK * this.worth * (1 + condition.crewHits / 2);
    const leg = bodyPlan(design)?.kickingLegs[0];
    const able = leg !== undefined && !condition.shutDown && !condition.unconscious;
    this.blow = able ? (kickWith(rules, unit, leg) ?? clubsOf(unit)[0]) : undefined;
    this.carriesAmmo = design.bins.some((bin, index) => bin.explosion !== undefined && condition.shots[index] > 0);
  }
}
