import type { Game } from '../game/game.ts';
import type { Request } from '../game/request.ts';
import type { Bans } from './bans.ts';
import { Briefer, type Briefing } from './briefing.ts';
import type { Bot, Decision } from './decision.ts';
import { planDeployment } from './deployment.ts';
import { EFFORTS, type Effort, type EffortName } from './effort.ts';
import type { ScoredPhase } from './features/basis.ts';
import { planFire } from './firing.ts';
import { planMove } from './movement.ts';
import { planStrike } from './physical.ts';
import type { Weights } from './weights.ts';

const PLANNERS: Record<ScoredPhase, (briefing: Briefing) => Decision | undefined> = {
  deployment: planDeployment,
  movement: planMove,
  firing: planFire,
  physical: planStrike,
};

/** The scoring core. Its orders follow from the game, the bans, the weights and the effort alone. */
export class Hexlance implements Bot {
  readonly name: string;
  readonly #briefer: Briefer;

  constructor(weights: Weights, effort: EffortName | Effort = 'normal') {
    this.name = `Hexlance (${weights.name}, ${typeof effort === 'string' ? effort : 'custom'})`;
    this.#briefer = new Briefer(weights, typeof effort === 'string' ? EFFORTS[effort] : effort);
  }

  decide(game: Game, request: Request, bans: Bans): Decision | undefined {
    // The protocol offers nothing but passing in the other phases, so that is the whole menu.
    if (request.phase === 'other') return { order: { type: 'pass', unit: request.units[0] }, candidates: 1 };
    return PLANNERS[request.phase](this.#briefer.brief(game, request, bans));
  }
}
