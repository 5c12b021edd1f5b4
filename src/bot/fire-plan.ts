import { groupBy, sum } from '../game/collections.ts';
import type { ShotOption } from '../game/request.ts';
import type { PlacedUnit } from '../game/unit.ts';
import { chanceOf, needsOf } from '../rules/dice.ts';
import { findGun } from '../rules/guns.ts';
import type { Shooting } from '../rules/impact.ts';
import { attacksOf, salvoOn } from '../rules/impact.ts';
import type { Attack } from '../rules/outcome.ts';
import { outcomeOf } from '../rules/volley.ts';
import { allocate } from './allocation.ts';
import type { Briefing } from './briefing.ts';
import { stanceOf } from './briefing.ts';
import type { Background } from './effects.ts';

/** The part of the side's fire that one weapon is given. */
export interface FireShare {
  unit: number;
  weapon: number;
  targets: { target: number; share: number }[];
  lost: number;
}

/** A weapon's best shot at one target. */
interface Opportunity extends Shooting {
  /** The worth that it would wear off. */
  value: number;
}

/** A smaller share changes the odds too little to be worth working in. */
const SLIVER = 0.1;

/** The whole side's fire: what has been declared, and how the rest is shared out. */
export class FirePlan {
  readonly shares: FireShare[];
  /** By target, from every unit but the one that is firing. */
  readonly #attacks = new Map<number, Attack[]>();
  readonly #backgrounds = new Map<number, Background>();

  constructor(briefing: Briefing, unit: PlacedUnit) {
    const { game, field, request, fighter, weights } = briefing;
    const { fire_sharpness, fire_saturation, undeclared_fire } = weights.assumptions;
    const enemies = game.enemiesOf(unit);
    this.#addDeclared(briefing, unit, enemies);
    const capacities = enemies.map((enemy) => {
      const { worth, wear } = fighter(enemy);
      return Math.max(0, fire_saturation * worth - this.damage(enemy.id) * wear.front);
    });
    const weapons = [...groupBy(request.shots, (shot) => shot.unit * MOUNTS + shot.weapon).values()].map((options) => ({
      shooter: game.placed(options[0].unit),
      weapon: options[0].weapon,
      opportunities: enemies.map((enemy) => opportunityOf(briefing, options, enemy)),
    }));
    const values = weapons.map(({ opportunities }) => opportunities.map((shot) => shot?.value ?? 0));
    this.shares = allocate(values, capacities, fire_sharpness).map(({ shares, lost }, index) => {
      const { shooter, weapon, opportunities } = weapons[index];
      opportunities.forEach((shot, at) => {
        if (!shot || shooter === unit || shares[at] < SLIVER) return;
        const likely = { ...shot, chance: shot.chance * shares[at] * undeclared_fire };
        this.#add(enemies[at], attacksOf(field.board, shooter.position, enemies[at], enemies[at].position, [likely]));
      });
      const targets = shares.flatMap((share, at) => (share > 0 ? [{ target: enemies[at].id, share }] : []));
      return { unit: shooter.id, weapon, targets, lost };
    });
  }

  on(target: PlacedUnit): Background | undefined {
    const attacks = this.#attacks.get(target.id);
    if (!attacks) return undefined;
    const background = this.#backgrounds.get(target.id) ?? { attacks, outcome: outcomeOf(target, attacks) };
    this.#backgrounds.set(target.id, background);
    return background;
  }

  /** Expected damage, on one target or on all. */
  damage(target?: number): number {
    const attacks = target === undefined ? [...this.#attacks.values()].flat() : (this.#attacks.get(target) ?? []);
    return sum(attacks, ({ chance, salvo }) => chance * salvo.mean);
  }

  #addDeclared(briefing: Briefing, unit: PlacedUnit, enemies: readonly PlacedUnit[]): void {
    const { game, field, gunnery } = briefing;
    for (const friend of game.friendsOf(unit)) {
      const shots = game.declarations.find((declaration) => declaration.unit === friend.id)?.shots ?? [];
      for (const enemy of enemies) {
        const guns = shots
          .filter(({ target }) => target === enemy.id)
          .flatMap(({ weapon, load }) => findGun(field.rules, friend, weapon, load) ?? []);
        if (guns.length > 0)
          this.#add(enemy, gunnery.attacks(stanceOf(briefing, friend), stanceOf(briefing, enemy), guns, 1));
      }
    }
  }

  #add({ id }: PlacedUnit, attacks: Attack[]): void {
    this.#attacks.set(id, [...(this.#attacks.get(id) ?? []), ...attacks]);
  }
}

/** More than any unit has. */
const MOUNTS = 4096;

function opportunityOf(
  { game, field, fighter }: Briefing,
  options: readonly ShotOption[],
  target: PlacedUnit,
): Opportunity | undefined {
  let choice: Opportunity | undefined;
  for (const { unit, weapon, load, target: id, roll, side, cover } of options) {
    const gun = id === target.id ? findGun(field.rules, game.unit(unit), weapon, load) : undefined;
    if (!gun) continue;
    const chance = chanceOf(needsOf(roll));
    const salvo = salvoOn(field.board, gun, game.placed(unit).position, target, target.position);
    const value = chance * salvo.mean * fighter(target).wear[side];
    if (value > (choice?.value ?? 0)) choice = { gun, chance, side, cover, value };
  }
  return choice;
}
