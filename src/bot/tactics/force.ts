import type { Grid } from '../../game/hex.ts';
import type { PlacedUnit } from '../../game/unit.ts';
import type { Briefing } from '../briefing.ts';
import { combatants } from '../briefing.ts';
import { scaleOf } from '../features/feature.ts';
import type { Fighter } from '../fighter.ts';
import { TACTIC_BASIS } from './features.ts';
import { formationOf } from './formation.ts';
import type { Formation, Tactic, Token } from './prospect.ts';
import { TACTICS } from './prospect.ts';

/** What a force made of its situation at the top of a round. */
export interface Proposal {
  units: number[];
  formation: Formation;
  /** On merit, with nothing for the tactic held. */
  scores: Record<Tactic, number>;
}

function tokenOf({ q, r }: Grid, { design, condition, position }: PlacedUnit, fighter: Fighter): Token {
  const { heat } = condition;
  return {
    q: q[position.hex],
    r: r[position.hex],
    health: fighter.health,
    crippled: condition.crippled,
    heatLoad: heat.type === 'scale' ? heat.level / Math.max(1, heat.sinks) : undefined,
    reach: fighter.firepower.longestRange,
    speed: Math.max(condition.run, design.jump),
  };
}

/** About a lance, which follows one tactic. */
export class Force {
  readonly units: number[];
  readonly formation: Formation;

  constructor(fighters: readonly Fighter[]) {
    this.units = fighters.map(({ unit }) => unit.id);
    this.formation = formationOf(fighters);
  }

  /** Scores every tactic. Absent once none of its units stands. */
  propose({ game, weights, fighter }: Briefing, held?: Tactic): Proposal | undefined {
    const standing = game.onBoard().filter(({ id }) => this.units.includes(id));
    if (standing.length === 0) return undefined;
    const [ours, theirs] = [standing, combatants(game.enemiesOf(standing[0]))].map((side) =>
      side.map((unit) => tokenOf(game.board, unit, fighter(unit))),
    );
    const { units, formation } = this;
    const scale = scaleOf(TACTIC_BASIS, weights.tactics);
    const scores = TACTICS.map((considered) => [
      considered,
      scale.score({ ours, theirs, mustered: units.length, formation, round: game.round, held, considered }),
    ]);
    return { units, formation, scores: Object.fromEntries(scores) };
  }
}
