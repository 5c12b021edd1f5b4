import type { Game } from '../game/game.ts';
import type { Request } from '../game/request.ts';
import { type PlacedUnit, perCondition, type Unit } from '../game/unit.ts';
import { type Field, fieldOf } from '../rules/rule-set.ts';
import type { Bans } from './bans.ts';
import type { Watch } from './decision.ts';
import { NO_WATCH } from './decision.ts';
import type { Effort } from './effort.ts';
import { Fighter } from './fighter.ts';
import { Gunnery } from './gunnery.ts';
import { Mission } from './mission.ts';
import { Stance } from './stance.ts';
import type { Weights } from './weights.ts';
import { bountyOf, worthOf } from './worth.ts';

/** Everything that a planner is given for one decision. */
export interface Briefing {
  game: Game;
  request: Request;
  bans: Bans;
  field: Field;
  weights: Weights;
  effort: Effort;
  gunnery: Gunnery;
  mission: Mission;
  watch: Watch;
  /** What the enemies' worth has been multiplied by. */
  bounty: number;
  fighter(unit: Unit): Fighter;
}

/** Makes briefings, and keeps what it has worked out of each unit for as long as that holds. */
export class Briefer {
  readonly #weights: Weights;
  readonly #effort: Effort;
  readonly #mission: Mission;
  #fighters?: { grounds: unknown[]; of: (unit: Unit) => Fighter };

  constructor(weights: Weights, effort: Effort, mission = new Mission()) {
    this.#weights = weights;
    this.#effort = effort;
    this.#mission = mission;
  }

  brief(game: Game, request: Request, bans: Bans, watch = NO_WATCH): Briefing {
    const field = fieldOf(game);
    const [weights, effort, mission] = [this.#weights, this.#effort, this.#mission];
    const { parValue, setting } = game;
    // Where not all of the enemy is in view, what we see may be no remnant.
    const bounty = game.isDoubleBlind || !mission.isToTheDeath(field.board) ? 1 : bountyOf(game, weights.assumptions);
    const grounds = [parValue, setting, mission.behavior, bounty];
    if (!this.#fighters?.grounds.every((ground, index) => ground === grounds[index])) {
      const of = perCondition((unit) => {
        const worth = worthOf(unit, parValue, weights.assumptions) * (game.teamOf(unit) === game.team ? 1 : bounty);
        const appraise = (strength: number): number => mission.worthOf(game, unit, worth, strength);
        return new Fighter(field.rules, unit, appraise, setting?.aim ?? 0, weights.assumptions);
      });
      this.#fighters = { grounds, of };
    }
    return {
      game,
      request,
      bans,
      field,
      weights,
      effort,
      mission,
      bounty,
      gunnery: new Gunnery(game),
      watch,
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
