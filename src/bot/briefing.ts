import type { Game } from '../game/game.ts';
import type { Request } from '../game/request.ts';
import { type PlacedUnit, perCondition, type Unit } from '../game/unit.ts';
import { type Field, fieldOf } from '../rules/rule-set.ts';
import type { Bans } from './bans.ts';
import type { Effort } from './effort.ts';
import { Fighter } from './fighter.ts';
import { Gunnery } from './gunnery.ts';
import { Stance } from './stance.ts';
import type { Weights } from './weights.ts';

/** Everything that a planner is given for one decision. */
export interface Briefing {
  game: Game;
  request: Request;
  bans: Bans;
  field: Field;
  weights: Weights;
  effort: Effort;
  gunnery: Gunnery;
  fighter(unit: Unit): Fighter;
}

/** Makes briefings, and keeps what it has worked out of each unit for as long as that holds. */
export class Briefer {
  readonly #weights: Weights;
  readonly #effort: Effort;
  #fighters?: { parValue: number; of: (unit: Unit) => Fighter };

  constructor(weights: Weights, effort: Effort) {
    this.#weights = weights;
    this.#effort = effort;
  }

  brief(game: Game, request: Request, bans: Bans): Briefing {
    const field = fieldOf(game);
    const weights = this.#weights;
    const { parValue } = game;
    if (this.#fighters?.parValue !== parValue) {
      this.#fighters = {
        parValue,
        of: perCondition((unit) => new Fighter(field.rules, unit, parValue, weights.assumptions)),
      };
    }
    return {
      game,
      request,
      bans,
      field,
      weights,
      effort: this.#effort,
      gunnery: new Gunnery(field.board),
      fighter: this.#fighters.of,
    };
  }
}

/** A unit just as it stands. */
export function stanceOf({ field, fighter }: Briefing, unit: PlacedUnit): Stance {
  return new Stance(field.board, fighter(unit), unit.position);
}

/** The units that matter: ejected crews count only when they are all that is left. */
export function combatants(units: PlacedUnit[]): PlacedUnit[] {
  const armed = units.filter(({ design }) => design.type !== 'crew');
  return armed.length > 0 ? armed : units;
}
