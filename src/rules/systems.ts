import type { PartKind } from '../game/design.ts';
import { perCondition, type Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { rulesOf } from './rule-set.ts';

/** What a unit's damage means for its engine, limbs and other systems. */
export class Systems {
  readonly engineHits: number;
  readonly gyroHits: number;
  readonly sensorHits: number;
  readonly legsLost: number;
  /** These three count only the legs that remain, and no actuator that a damaged hip masks. */
  readonly hipHits: number = 0;
  readonly legActuatorHits: number = 0;
  /** Those of the actuator hits that are to a foot. */
  readonly footHits: number = 0;
  readonly #unit: Unit;

  constructor(unit: Unit) {
    this.#unit = unit;
    this.engineHits = this.hits('engine');
    this.gyroHits = this.hits('gyro');
    this.sensorHits = this.hits('sensors');
    const legs = bodyPlan(unit.design)?.legs ?? [];
    this.legsLost = legs.filter((leg) => this.isLost(leg)).length;
    for (const leg of legs) {
      if (this.isLost(leg)) continue;
      if (this.hits('hip', leg) > 0) {
        this.hipHits++;
        if (rulesOf(unit).hipsHalve) continue;
      }
      const foot = this.hits('foot', leg);
      this.footHits += foot;
      this.legActuatorHits += this.hits('upper_leg', leg) + this.hits('lower_leg', leg) + foot;
    }
  }

  isLost(location: number): boolean {
    return this.#unit.condition.locations[location].type === 'destroyed';
  }

  /** Slots of a kind lost, in one location or in all. */
  hits(kind: PartKind, location?: number): number {
    const { design, condition } = this.#unit;
    let hits = 0;
    for (let index = 0; index < design.parts.length; index++) {
      if (condition.partHits[index] > 0 && this.#matches(index, kind, location)) hits += condition.partHits[index];
    }
    return hits;
  }

  /** How many parts of a kind it was built with. */
  fitted(kind: PartKind, location?: number): number {
    return this.#unit.design.parts.filter((_, index) => this.#matches(index, kind, location)).length;
  }

  /** How many parts of a kind are undamaged. */
  working(kind: PartKind, location?: number): number {
    return this.#unit.condition.partHits.filter((hits, index) => hits === 0 && this.#matches(index, kind, location))
      .length;
  }

  /** For equipment that spans locations, and fails when any slot of it is hit. */
  isSound(kind: PartKind): boolean {
    return this.fitted(kind) > 0 && this.hits(kind) === 0;
  }

  #matches(index: number, kind: PartKind, location?: number): boolean {
    const part = this.#unit.design.parts[index];
    return part.kind === kind && (location === undefined || part.location === location);
  }
}

export const systemsOf = perCondition((unit) => new Systems(unit));
