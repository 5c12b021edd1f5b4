import { sum } from '../game/collections.ts';
import { type HitTable, SIDES, type Side } from '../game/request.ts';
import { perCondition, type Unit } from '../game/unit.ts';
import { type BodyPlan, bodyPlan } from './body.ts';
import { type CriticalOdds, criticalOdds, isVital } from './criticals.ts';
import { shotsLeft } from './guns.ts';
import { systemsOf } from './systems.ts';
import { motiveOdds, vehicleCriticalOdds } from './vehicles.ts';

/** A location that is still there to be hit. */
export interface Member {
  location: number;
  /** Front, then rear. */
  armor: [number, number];
  /** It has rear armor of its own. */
  backed: boolean;
  structure: number;
  vital: boolean;
  /** The member that takes what this one cannot. */
  inner?: Member;
  /** The share of the unit's worth that goes with it. */
  worth: number;
  /** Its loss all but stops the unit. */
  lames: boolean;
  critical: CriticalOdds;
}

/** Where hits from one direction land, in 36ths. */
export interface Exposure {
  /** By location * 2, plus 1 for its rear armor. */
  ways: number[];
  /** By location: hits that call for a critical roll whatever the armor. */
  piercing: number[];
  /** Hits that call for a motive damage roll. */
  motive: number;
  /** All that land. The rest strike cover. */
  landing: number;
}

/** Weapons are about this much of what a unit is worth. */
const OFFENCE = 0.55;
const LAMED = 0.6;
const LIMPING = 0.2;
const ANY_LOCATION = 0.04;

/** A described unit as a target: what is left of it, and what each piece is worth. */
export class Anatomy {
  /** Outermost first, so that overflow always runs to a later member. */
  readonly members: Member[];
  readonly plan: BodyPlan;
  /** For one motive hit from each side. Absent for a Mek. */
  readonly motive?: Record<Side, { stops: number; loss: number }>;
  readonly #unit: Unit;
  readonly #exposures = new Map<string, Exposure>();

  constructor(unit: Unit, plan: BodyPlan) {
    this.#unit = unit;
    this.plan = plan;
    const [front, left, right, rear] = plan.kind === 'vehicle' ? SIDES.map((side) => motiveOdds(unit, side)) : [];
    this.motive = front && { front, left, right, rear };
    const { design, condition } = unit;
    const lastLeg = systemsOf(unit).legsLost + 1 >= plan.legs.length / 2;
    const firepower = design.locations.map((_, location) => this.#firepowerIn(location));
    const total = Math.max(
      1,
      sum(firepower, (value) => value),
    );
    const members = condition.locations.flatMap((state, location): Member[] => {
      if (state.type === 'destroyed' || state.structure === 0) return [];
      const vital = isVital(unit, location);
      const carried = firepower[design.locations[location].carries ?? -1] ?? 0;
      const leg = plan.legs.includes(location);
      const share =
        ANY_LOCATION + (OFFENCE * (firepower[location] + carried)) / total + (leg ? (lastLeg ? LAMED : LIMPING) : 0);
      const armor: [number, number] = [state.armor, state.rearArmor ?? 0];
      const worth = vital ? 1 : Math.min(1, share);
      const critical =
        plan.kind === 'vehicle' ? vehicleCriticalOdds(unit, location, state.structure) : criticalOdds(unit, location);
      return [
        {
          location,
          armor,
          backed: state.rearArmor !== undefined,
          structure: state.structure,
          vital,
          inner: undefined,
          worth,
          lames: leg && lastLeg,
          critical,
        },
      ];
    });
    for (const member of members) {
      const inner = this.#standingIn(design.locations[member.location].transfer);
      member.inner = members.find(({ location }) => location === inner);
    }
    const depth = (member?: Member): number => (member ? 1 + depth(member.inner) : 0);
    this.members = members.sort((a, b) => depth(b) - depth(a));
  }

  exposure(table: HitTable, side: Side, cover: boolean): Exposure {
    const key = cover ? side : table + side;
    const known = this.#exposures.get(key);
    if (known) return known;
    const { locations } = this.#unit.design;
    const exposure: Exposure = {
      ways: new Array(locations.length * 2).fill(0),
      piercing: new Array(locations.length).fill(0),
      motive: 0,
      landing: 0,
    };
    for (const hit of this.plan.hits[table][side]) {
      const location = this.#standingIn(hit.location);
      if (location === undefined || (cover && this.plan.legs.includes(hit.location))) continue;
      const rear = side === 'rear' && locations[location].rearArmor !== undefined;
      const twin = (hit.twin?.faces ?? 0) / 6;
      for (const [struck, share] of hit.twin
        ? [
            [location, 1 - twin],
            [hit.twin.location, twin],
          ]
        : [[location, 1]]) {
        exposure.ways[struck * 2 + (rear ? 1 : 0)] += share * hit.ways;
        exposure.piercing[struck] += hit.critical ? share * hit.ways : 0;
      }
      exposure.motive += hit.motive ? hit.ways : 0;
      exposure.landing += hit.ways;
    }
    this.#exposures.set(key, exposure);
    return exposure;
  }

  /** The first location that is still there, going inward. */
  #standingIn(location: number | undefined): number | undefined {
    if (location === undefined || this.#unit.condition.locations[location].type === 'intact') return location;
    return this.#standingIn(this.#unit.design.locations[location].transfer);
  }

  #firepowerIn(location: number): number {
    const unit = this.#unit;
    return sum(unit.design.weapons, (weapon) => {
      if (weapon.location !== location || unit.condition.deadWeapons.includes(weapon.mount)) return 0;
      return weapon.loads.some(({ ammo }) => ammo === undefined || shotsLeft(unit, ammo) > 0) ? weapon.battleValue : 0;
    });
  }
}

const known = perCondition((unit) => {
  const plan = bodyPlan(unit.design);
  return { anatomy: plan?.kind === 'mek' || plan?.kind === 'vehicle' ? new Anatomy(unit, plan) : undefined };
});

/** Absent for troops, and for a unit whose body plan we do not know. */
export function anatomyOf(unit: Unit): Anatomy | undefined {
  return known(unit).anatomy;
}
