import type { Game } from '../game/game.ts';
import type { Chat } from '../game/messages.ts';
import type { Request } from '../game/request.ts';
import type { Bans } from './bans.ts';
import type { Instructions } from './behavior.ts';
import type { Briefing } from './briefing.ts';
import { Briefer } from './briefing.ts';
import { answerChat } from './chat/table-talk.ts';
import type { Bot, Decision, Watch } from './decision.ts';
import { planDeployment } from './deployment.ts';
import { EFFORTS, type Effort, type EffortName } from './effort.ts';
import { reasonText } from './explain.ts';
import type { ScoredPhase } from './features/basis.ts';
import { planFire } from './firing.ts';
import { isDeadlocked } from './hunt.ts';
import { planMinorTurn } from './minor-turns.ts';
import { Mission } from './mission.ts';
import { planMove } from './movement.ts';
import { planStrike } from './physical.ts';
import { Scouting } from './scouting.ts';
import { Coordinator } from './tactics/coordinator.ts';
import type { SomeWeights } from './weights.ts';
import { completed } from './weights.ts';

const DEADLOCK_REMARK =
  'None of my units can get to a shot at you. To end the game, type /victory or /defeat and I will agree.';

/** The scoring core. Its orders follow from what its seat has heard, the weights and the effort alone. */
export class Hexlance implements Bot {
  readonly name: string;
  readonly #briefer: Briefer;
  readonly #mission: Mission;
  readonly #coordinator = new Coordinator();
  readonly #scouting = new Scouting();
  /** By unit, why it did what it did in its last round. */
  readonly #reasons = new Map<number, Map<ScoredPhase, () => string>>();
  /** The round in which we last looked for a deadlock, or Infinity once we have spoken of one. */
  #deadlockChecked = 0;

  constructor(weights: SomeWeights, effort: EffortName | Effort = 'normal', instructions?: Instructions) {
    this.name = `Hexlance (${weights.name}, ${typeof effort === 'string' ? effort : 'custom'})`;
    this.#mission = new Mission(instructions);
    this.#briefer = new Briefer(
      completed(weights),
      typeof effort === 'string' ? EFFORTS[effort] : effort,
      this.#mission,
    );
  }

  decide(game: Game, request: Request, bans: Bans, watch?: Watch): Decision | undefined {
    const briefing = this.#briefer.brief(game, request, bans, watch);
    const { phase } = request;
    if (phase === 'other') return planMinorTurn(briefing);
    const decision = this.#plan(phase, briefing);
    if (!decision) return undefined;
    this.#remember(game, phase, decision);
    if (phase !== 'movement' || this.#deadlockChecked >= game.round) return decision;
    const deadlocked = isDeadlocked(briefing);
    this.#deadlockChecked = deadlocked ? Infinity : game.round;
    return deadlocked ? { ...decision, remark: DEADLOCK_REMARK } : decision;
  }

  hear(game: Game, line: string): Chat[] {
    const reasonsOf = (unit: number): string[] =>
      [...(this.#reasons.get(unit)?.values() ?? [])].map((reason) => reason());
    return answerChat({ game, mission: this.#mission, reasonsOf }, line);
  }

  #plan(phase: ScoredPhase, briefing: Briefing): Decision | undefined {
    switch (phase) {
      case 'deployment':
        return planDeployment(briefing);
      case 'movement':
        return planMove(briefing, this.#coordinator, this.#scouting);
      case 'firing':
        return planFire(briefing);
      default:
        return planStrike(briefing);
    }
  }

  /** The text is made only if someone asks, by which time the unit has moved. */
  #remember(game: Game, phase: ScoredPhase, { order, menu, weights, force }: Decision): void {
    if (order.unit === undefined) return;
    const { round } = game;
    const from = game.units.get(order.unit)?.position;
    const reasons = (phase !== 'movement' && this.#reasons.get(order.unit)) || new Map<ScoredPhase, () => string>();
    reasons.set(phase, () => `in round ${round}, ${reasonText(game, phase, { order, menu, weights, force }, from)}`);
    this.#reasons.set(order.unit, reasons);
  }
}
