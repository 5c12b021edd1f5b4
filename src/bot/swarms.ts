// Getting rid of troops that have climbed onto one of our units. No weapon can reach them there.
import type { Game } from '../game/game.ts';
import type { Unit } from '../game/unit.ts';
import { chanceOf } from '../rules/dice.ts';
import type { Fighter } from './fighter.ts';

/** The share of its worth that a unit can expect to lose to a swarm that stays on. */
const SWARM_TOLL = 0.25;
/** Added to the piloting roll by which a jump or a swerve throws them off. */
const DISLODGING = 4;

export function isSwarmed(game: Game, unit: Unit): boolean {
  return game.enemiesOf(unit).some(({ swarming }) => swarming === unit.id);
}

/** What a swarm costs a unit that is rid of it with some chance. */
export function swarmToll({ worth }: Fighter, rid: number): number {
  return SWARM_TOLL * worth * (1 - rid);
}

export function dislodgeChance({ piloting }: Fighter): number {
  return chanceOf(piloting + DISLODGING);
}
