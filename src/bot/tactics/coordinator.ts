import { best } from '../../game/collections.ts';
import type { Unit } from '../../game/unit.ts';
import type { Briefing } from '../briefing.ts';
import type { Proposal } from './force.ts';
import { Force } from './force.ts';
import { lancesOf } from './formation.ts';
import type { Tactic } from './prospect.ts';
import { TACTICS } from './prospect.ts';

/** A force's proposal, and the tactic that it was given. */
export interface Assignment extends Proposal {
  tactic: Tactic;
}

/** The best tactic, once any but the one held has paid the cost of switching. */
export function chooseTactic(scores: Record<Tactic, number>, held: Tactic | undefined, switchCost: number): Tactic {
  return best(TACTICS, (tactic) => scores[tactic] - (held && tactic !== held ? switchCost : 0)) ?? 'engage';
}

/** Forms our units into forces as they arrive, and gives each its tactic at the top of a round. */
export class Coordinator {
  readonly #forces = new Map<Force, Assignment | undefined>();
  #round = -1;

  /** Absent for an ejected crew. */
  assignmentOf(briefing: Briefing, unit: Unit): Assignment | undefined {
    if (this.#round !== briefing.game.round) this.#confer(briefing);
    return [...this.#forces.values()].find((assignment) => assignment?.units.includes(unit.id));
  }

  #confer(briefing: Briefing): void {
    const { game, weights } = briefing;
    this.#round = game.round;
    const enrolled = new Set([...this.#forces.keys()].flatMap(({ units }) => units));
    const newcomers = game
      .onBoard()
      .filter(({ id, owner, design }) => owner === game.player && design.type !== 'crew' && !enrolled.has(id));
    for (const lance of lancesOf(newcomers.map(briefing.fighter))) this.#forces.set(new Force(lance), undefined);
    for (const [force, last] of this.#forces) {
      const proposal = force.propose(briefing, last?.tactic);
      const tactic = proposal && chooseTactic(proposal.scores, last?.tactic, weights.assumptions.switch_cost);
      this.#forces.set(force, proposal && tactic && { ...proposal, tactic });
    }
  }
}
