import { isPlatoon, isTroops } from '../game/design.ts';
import { type HitTable, SIDES, type Side } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { clubsOf, kickWith, type Swing } from '../rules/blows.ts';
import { bodyPlan } from '../rules/body.ts';
import { fallDamage, pilotingNeeds } from '../rules/piloting.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { marksmanship } from '../rules/to-hit.ts';
import { Firepower } from './firepower.ts';
import type { Assumptions } from './weights.ts';
import { wearOf, worthOf } from './worth.ts';

/** Beyond its damage, a fall costs a round spent getting up and a chance of hurting the pilot. */
const FALL_SETBACK = 0.07;
/** The worth that a point of damage wears off an average Mek. */
const ORDINARY_WEAR = 0.008;

/** What the bot needs to know of a unit in one condition, wherever it stands. Worth is in average units. */
export class Fighter {
  readonly unit: Unit;
  readonly worth: number;
  readonly firepower: Firepower;
  /** The worth that it wears off an ordinary target in a round, at its best range. */
  readonly strength: number;
  /** Hexes that it can cover in a round, with some turning. */
  readonly pace: number;
  readonly sinks: number;
  readonly marksmanship: number;
  readonly piloting: number;
  readonly motiveWorth: number;
  readonly isVehicle: boolean;
  readonly isTroops: boolean;
  readonly isPlatoon: boolean;
  /** The worth that a point of damage wears away, from each side. */
  readonly wear: Record<Side, number>;
  /** The same for a kick, from the front. */
  readonly legWear: number;
  readonly fallCost: number;
  /** Its best blow against a target ahead. Absent if it has none. */
  readonly blow?: Swing;
  readonly carriesAmmo: boolean;

  constructor(rules: RuleSet, unit: Unit, parValue: number, { heat_tolerance, motive_worth }: Assumptions) {
    const { design, condition } = unit;
    this.unit = unit;
    this.worth = worthOf(unit, parValue);
    this.motiveWorth = motive_worth;
    this.isTroops = isTroops(design);
    this.isPlatoon = isPlatoon(design);
    this.firepower = new Firepower(rules, unit, heat_tolerance);
    this.strength = this.firepower.peak() * ORDINARY_WEAR;
    this.pace = condition.immobile ? 0 : Math.max(condition.run - 2, condition.jump, Math.min(1, condition.run));
    this.sinks = condition.heat.type === 'scale' ? condition.heat.sinks : 0;
    this.marksmanship = marksmanship(unit);
    this.piloting = pilotingNeeds(rules, unit);
    this.isVehicle = design.type === 'vehicle';
    const [front, left, right, rear] = SIDES.map((side) => this.wearBy('full', side));
    this.wear = { front, left, right, rear };
    this.legWear = this.wearBy('kick', 'front');
    this.fallCost = fallDamage(design.tons, 0) * front + FALL_SETBACK * this.worth * (1 + condition.crewHits / 2);
    const leg = bodyPlan(design)?.kickingLegs[0];
    const able = leg !== undefined && !condition.shutDown && !condition.unconscious;
    this.blow = able ? (kickWith(rules, unit, leg) ?? clubsOf(unit)[0]) : undefined;
    this.carriesAmmo = design.bins.some((bin, index) => bin.explosion !== undefined && condition.shots[index] > 0);
  }

  /** The worth that a point of damage wears away. */
  wearBy(table: HitTable, side: Side): number {
    return this.worth * wearOf(this.unit, table, side, this.motiveWorth);
  }
}
