import { isPlatoon, isTroops, pointsOf } from '../game/design.ts';
import { pointsLeft } from '../game/game.ts';
import { type HitTable, SIDES, type Side } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { clubsOf, kickWith, type Swing } from '../rules/blows.ts';
import { bodyPlan } from '../rules/body.ts';
import { fallDamage, pilotingNeeds } from '../rules/piloting.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { systemsOf } from '../rules/systems.ts';
import { marksmanship } from '../rules/to-hit.ts';
import { Firepower } from './firepower.ts';
import type { Assumptions } from './weights.ts';
import { wearOf } from './worth.ts';

/** The worth that a point of damage wears off an average Mek. */
const ORDINARY_WEAR = 0.008;

/** What the bot needs to know of a unit in one condition, wherever it stands. Worth is in average units. */
export class Fighter {
  readonly unit: Unit;
  readonly worth: number;
  /** The share of its armor and structure that is left. */
  readonly health: number;
  /** What harm to it is multiplied by in the eyes of an enemy who counts points of damage, not worth. */
  readonly lure: number;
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
  readonly isNetworked: boolean;
  readonly hasMyomer: boolean;
  readonly #focus: number;

  /** `appraise` gives its worth from its strength, and `gloom` is what darkness and weather add to its shots. */
  constructor(
    rules: RuleSet,
    unit: Unit,
    appraise: (strength: number) => number,
    gloom: number,
    { heat_tolerance, motive_worth, reply_bluntness, fall_setback, wear_focus }: Assumptions,
  ) {
    const { design, condition } = unit;
    this.unit = unit;

    this.health = pointsLeft(condition) / Math.max(1, pointsOf(design));
    this.motiveWorth = motive_worth;
    this.isTroops = isTroops(design);
    this.isPlatoon = isPlatoon(design);
    this.firepower = new Firepower(rules, unit, heat_tolerance);
    this.strength = this.firepower.peak() * ORDINARY_WEAR;
    this.worth = appraise(this.strength);
    this.pace = condition.immobile ? 0 : Math.max(condition.run - 2, condition.jump, Math.min(1, condition.run));
    this.sinks = condition.heat.type === 'scale' ? condition.heat.sinks : 0;
    this.marksmanship = marksmanship(unit) + gloom;
    this.piloting = pilotingNeeds(rules, unit);
    this.isVehicle = design.type === 'vehicle';
    this.#focus = (1 / Math.max(0.1, this.health)) ** wear_focus;
    const [front, left, right, rear] = SIDES.map((side) => this.wearBy('full', side));
    this.wear = { front, left, right, rear };
    this.lure = (ORDINARY_WEAR / Math.max(front, 1e-6)) ** reply_bluntness;
    this.legWear = this.wearBy('kick', 'front');
    this.fallCost = fallDamage(design.tons, 0) * front + fall_setback * this.worth * (1 + condition.crewHits / 2);
    const leg = bodyPlan(design)?.kickingLegs[0];
    const able = leg !== undefined && !condition.shutDown && !condition.unconscious;
    this.blow = able ? (kickWith(rules, unit, leg) ?? clubsOf(unit)[0]) : undefined;
    this.isNetworked = condition.network !== undefined;
    this.hasMyomer = systemsOf(unit).fitted('myomer') > 0;
    this.carriesAmmo = design.bins.some((bin, index) => bin.explosion !== undefined && condition.shots[index] > 0);
  }

  /** The worth that a point of damage wears away. */
  wearBy(table: HitTable, side: Side): number {
    return this.#focus * this.worth * wearOf(this.unit, table, side, this.motiveWorth);
  }
}
