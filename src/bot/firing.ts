import { best, clamp, groupBy, sum } from '../game/collections.ts';
import { LIMITS } from '../game/limits.ts';
import type { Fire } from '../game/orders.ts';
import type { ShotOption } from '../game/request.ts';
import type { Unit } from '../game/unit.ts';
import { isPlaced, type PlacedUnit } from '../game/unit.ts';
import { chanceOf, needsOf } from '../rules/dice.ts';
import { findGun, type Gun } from '../rules/guns.ts';
import { heatAfter } from '../rules/heat.ts';
import { attacksOf, salvoOn } from '../rules/impact.ts';
import type { Salvo } from '../rules/salvo.ts';
import { secondaryPenalties } from '../rules/shots.ts';
import type { Briefing } from './briefing.ts';
import { choose, type Decision, shortlist, whileTime } from './decision.ts';
import { effectOf } from './effects.ts';
import type { Effect } from './features/attack.ts';
import { mainEffect } from './features/attack.ts';
import { BASES, type FireFacts } from './features/basis.ts';
import { scaleOf } from './features/feature.ts';
import { ENGAGED, HEAT_FEATURES, type Warmth } from './features/heat.ts';
import { FirePlan } from './fire-plan.ts';
import { type PricedShot, type Selection, selectionsOf } from './selections.ts';
import { bombardments, firesIndirectly, targetToSpot } from './spare-fire.ts';

/** With this many volleys left, a weapon will not run dry before the game ends. */
const PLENTY = 12;
const LEAST_ATTRITION = 70;
/** Points of score for a point of damage to a named building: a little more than for one to an ordinary Mek. */
const DEMOLITION = 1;
/** The share of hits on a swarmed unit that strike the swarm. */
const SWARM_STRUCK = 1 / 6;

export function planFire(briefing: Briefing): Decision | undefined {
  const { game, request } = briefing;
  const menus = groupBy(request.shots, ({ unit }) => unit);
  // The unit with the fewest targets goes first, so that the others can build on its fire.
  const ready = request.units.map((id) => game.unit(id)).filter(isPlaced);
  const targets = ({ id }: Unit): number => new Set(menus.get(id)?.map(({ target }) => target)).size;
  // One that can fire indirectly waits for its spotters.
  const unit = best(ready, (shooter) => -targets(shooter) - (firesIndirectly(briefing, shooter) ? LIMITS.units : 0));
  return unit && new FireControl(briefing, unit).decide(menus.get(unit.id) ?? []);
}

/** One unit's choice of targets, weapons and twist. */
class FireControl {
  readonly #briefing: Briefing;
  readonly #unit: PlacedUnit;
  readonly #columns: Record<string, number>;
  readonly #engaged: boolean;
  #plan?: FirePlan;

  constructor(briefing: Briefing, unit: PlacedUnit) {
    this.#briefing = briefing;
    this.#unit = unit;
    const { firing } = briefing.weights.phases;
    this.#columns = briefing.mission.behavior.buildings.length > 0 ? { ...firing, demolition: DEMOLITION } : firing;
    const { game } = briefing;
    this.#engaged = game
      .enemiesOf(unit)
      .some(({ position }) => game.board.distance(unit.position.hex, position.hex) <= ENGAGED);
  }

  decide(options: ShotOption[]): Decision | undefined {
    const { game, bans, effort, mission, watch } = this.#briefing;
    const unit = this.#unit;
    const shots = options
      .filter(
        (option) => !mission.behavior.ignored.includes(option.target) && !bans.forbidsAttack(game, unit.id, option),
      )
      .flatMap((option) => this.#priced(option) ?? []);
    const ladders = selectionsOf(this.#briefing.field.rules, unit, shots).map((rungs) =>
      rungs.filter((rung) => !bans.touch(unit.id) || !bans.forbids(game, this.#order(rung))),
    );
    const byHeat = scaleOf(HEAT_FEATURES, this.#columns);
    const estimate = ({ value, heat }: Selection): number => value + byHeat.score(this.#warmth(heat));
    // Each target's best set is weighed before any second best, and so is its hottest: a kill may be worth the heat.
    const tiers = ladders.map((rungs) => [...new Set([...shortlist(rungs, 2, estimate), ...rungs.slice(-1)])]);
    const finalists = [0, 1, 2]
      .flatMap((tier) =>
        shortlist(
          tiers.flatMap((sets) => sets[tier] ?? []),
          effort.volleys,
          estimate,
        ),
      )
      .slice(0, effort.volleys);
    const holdFire = {
      torsoFacing: unit.position.torsoFacing,
      flipArms: false,
      primary: unit.id,
      shots: [],
      heat: 0,
      value: 0,
    };
    if (finalists.length > 0) watch.offer(this.#order(finalists[0]));
    const menu = [holdFire, ...whileTime(finalists, watch)].map((selection) => {
      const facts = this.#facts(selection);
      return { order: this.#order(selection), facts, target: mainEffect(facts.effects)?.target.id };
    });
    const spots = targetToSpot(this.#briefing, unit);
    // A unit that holds its fire can spot for nothing.
    const spotting = spots === undefined ? [] : [{ ...menu[0], order: { ...menu[0].order, spots } }];
    const atBuildings = bombardments(this.#briefing, unit).map(({ order, damage, heat }) => ({
      order,
      facts: {
        effects: [],
        expenditure: { ...menu[0].facts.expenditure, demolition: damage },
        warmth: this.#warmth(heat),
      },
    }));
    const decision = choose(
      scaleOf(BASES.firing, this.#columns),
      [...spotting, ...menu, ...atBuildings].filter(({ order }) => !bans.forbids(game, order)),
      1 + sum(ladders, (rungs) => rungs.length),
    );
    return decision && { ...decision, allocation: () => this.#firePlan().shares };
  }

  #priced(option: ShotOption): PricedShot | undefined {
    const { game, field, bans, fighter } = this.#briefing;
    const gun = findGun(field.rules, this.#unit, option.weapon, option.load);
    const target = game.units.get(option.target);
    if (!gun || !target?.position || chanceOf(needsOf(option.roll)) === 0) return undefined;
    const { expected_damage = 0, attrition = 0, ammo_spent = 0, jam_risk = 0 } = this.#columns;
    const salvo = this.#salvo(gun, option);
    // Whatever the weights make of its parts, damage is worth something to this first sorting.
    const hit =
      salvo.mean *
      (Math.max(0, expected_damage) + Math.max(LEAST_ATTRITION, attrition) * fighter(target).wear[option.side]);
    const cost = ammo_spent * ammoSpent(gun, salvo) + jam_risk * jamRisk(gun, salvo);
    const value = (penalty: number): number => chanceOf(needsOf(option.roll) + penalty) * hit + cost;
    return {
      option,
      gun,
      primary: value(0),
      secondary: bans.forbidsSplitting(this.#unit.id) ? 0 : value(field.rules.secondaryTarget.front),
    };
  }

  #salvo(gun: Gun, option: ShotOption): Salvo {
    const { game, field } = this.#briefing;
    const target = game.placed(option.target);
    return salvoOn(field.board, gun, this.#unit.position, target, target.position);
  }

  #warmth(weaponHeat: number): Warmth {
    const { field, fighter } = this.#briefing;
    return {
      heat: heatAfter(field.board, this.#unit, this.#unit.position, weaponHeat),
      fighter: fighter(this.#unit),
      engaged: this.#engaged,
    };
  }

  /** The shots by target, the primary's first, with what each target adds for not being the primary. */
  #aimed({ shots, primary, torsoFacing }: Selection): { target: PlacedUnit; penalty: number; shots: PricedShot[] }[] {
    const { game, field } = this.#briefing;
    const groups = [...groupBy(shots, ({ option }) => option.target)].sort(
      ([a], [b]) => Number(b === primary) - Number(a === primary),
    );
    const targets = groups.map(([id]) => game.placed(id));
    const penalties = secondaryPenalties(field, this.#unit, torsoFacing, targets);
    return groups
      .map(([, group], index) => ({ target: targets[index], penalty: penalties[index], shots: group }))
      .filter(({ target, penalty }) => penalty === 0 || !target.condition.stealthy)
      .sort((a, b) => a.penalty - b.penalty);
  }

  #order(selection: Selection): Fire {
    const { torsoFacing, flipArms } = selection;
    // The heaviest hits go first, to open holes for the lighter ones.
    const heaviestFirst = (a: PricedShot, b: PricedShot): number =>
      this.#salvo(b.gun, b.option).group - this.#salvo(a.gun, a.option).group;
    const shots = this.#aimed(selection).flatMap((aim) => aim.shots.toSorted(heaviestFirst));
    return {
      type: 'fire',
      unit: this.#unit.id,
      torsoFacing,
      flipArms,
      shots: shots.map(({ option: { weapon, load, target } }) => ({ weapon, load, target })),
    };
  }

  #facts(selection: Selection): FireFacts {
    const { field, fighter } = this.#briefing;
    const aims = this.#aimed(selection);
    const shots = aims.flatMap((aim) => aim.shots);
    const effects = aims.map(({ target, penalty, shots: atTarget }) => {
      const shooting = atTarget.map(({ gun, option: { roll, side, cover } }) => ({
        gun,
        chance: chanceOf(needsOf(roll) + penalty),
        side,
        cover,
      }));
      const attacks = attacksOf(field.board, this.#unit.position, target, target.position, shooting);
      return effectOf(target, fighter(target), attacks, this.#firePlan().on(target));
    });
    const main = mainEffect(effects);
    const all = main ? this.#firePlan().damage() + sum(effects, ({ outcome }) => outcome.damage) : 0;
    const bearings = aims.map(({ target }) => field.board.bearing(this.#unit.position.hex, target.position.hex));
    const apart = bearings.flatMap((a) => bearings.map((b) => Math.min(Math.abs(a - b), 360 - Math.abs(a - b))));
    return {
      effects,
      expenditure: {
        concentration: main && all > 0 ? (main.outcome.damage + this.#firePlan().damage(main.target.id)) / all : 0,
        spread: Math.max(0, ...apart),
        ammo: sum(shots, ({ gun, option }) => ammoSpent(gun, this.#salvo(gun, option))),
        jam: sum(shots, ({ gun, option }) => jamRisk(gun, this.#salvo(gun, option))),
        friendlyFire: sum(effects, (effect) => this.#friendlyFire(effect)),
        demolition: 0,
      },
      warmth: this.#warmth(sum(shots, ({ gun }) => gun.load.heat)),
    };
  }

  #friendlyFire({ target, outcome }: Effect): number {
    const { game, fighter } = this.#briefing;
    const swarm = game.friendsOf(this.#unit).find(({ swarming }) => swarming === target.id);
    return swarm ? SWARM_STRUCK * outcome.damage * fighter(swarm).wear.front : 0;
  }

  #firePlan(): FirePlan {
    this.#plan ??= new FirePlan(this.#briefing, this.#unit);
    return this.#plan;
  }
}

/** A Streak launcher spends nothing on a miss. */
function ammoSpent({ shotsLeft, load }: Gun, salvo: Salvo): number {
  if (shotsLeft === undefined || (load.damage.type === 'cluster' && load.damage.streak)) return 0;
  return salvo.mean * clamp(1 - shotsLeft / load.shots / PLENTY, 0, 1);
}

function jamRisk({ load }: Gun, salvo: Salvo): number {
  return load.jamsOn === undefined ? 0 : (1 - chanceOf(load.jamsOn + 1)) * salvo.mean;
}
