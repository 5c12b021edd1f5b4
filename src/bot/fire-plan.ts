import { best, sum } from '../game/collections.ts';
import type { PlacedUnit } from '../game/unit.ts';
import { findGun } from '../rules/guns.ts';
import type { Attack } from '../rules/outcome.ts';
import { outcomeOf } from '../rules/volley.ts';
import { type Briefing, stanceOf } from './briefing.ts';
import type { Background } from './effects.ts';

/** The fire of the rest of our side: what it has declared, and what it is likely to. */
export class FirePlan {
  readonly #attacks = new Map<number, Attack[]>();
  readonly #backgrounds = new Map<number, Background>();

  constructor(briefing: Briefing, unit: PlacedUnit) {
    const { game, field, gunnery, weights } = briefing;
    const enemies = game.enemiesOf(unit).map((enemy) => stanceOf(briefing, enemy));
    for (const friend of game.friendsOf(unit)) {
      const from = stanceOf(briefing, friend);
      const declared = game.declarations.find((declaration) => declaration.unit === friend.id);
      const likeliest = declared || friend.done ? undefined : best(enemies, (enemy) => gunnery.harm(from, enemy));
      for (const to of enemies) {
        const { id } = to.fighter.unit;
        const shots = declared?.shots.filter(({ target }) => target === id) ?? [];
        const guns =
          to === likeliest
            ? gunnery.guns(from, to)
            : shots.flatMap(({ weapon, load }) => findGun(field.rules, friend, weapon, load) ?? []);
        if (guns.length === 0) continue;
        const attacks = gunnery.attacks(from, to, guns, declared ? 1 : weights.assumptions.undeclared_fire);
        this.#attacks.set(id, [...(this.#attacks.get(id) ?? []), ...attacks]);
      }
    }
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
}
