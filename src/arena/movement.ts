import type { Deploy, Move, Objection } from '../game/orders.ts';
import { restingAt } from '../game/unit.ts';
import { deploymentElevation, isInZone } from '../rules/deployment.ts';
import { hazardsOf } from '../rules/hazards.ts';
import { Mover } from '../rules/mover.ts';
import { follow } from '../rules/path.ts';
import { footing, rollsAfterJumping, rollsAfterRunning, rollsToStand } from '../rules/piloting.ts';
import type { Stand } from '../rules/stand.ts';
import { staysUp } from './falls.ts';
import { floodHoles } from './mek-damage.ts';
import type { Combatant, Deployed, World } from './world.ts';

/** Places a unit, or says why it may not go there. */
export function deploy(world: World, unit: Combatant, { hex, facing, elevation }: Deploy): Objection | undefined {
  const refuse = (text: string): Objection => ({ reason: 'deployment', text });
  if (facing > 5 || !world.board.contains(hex) || !isInZone(world.board, unit.edge, hex))
    return refuse('That is outside the deployment zone');
  if (deploymentElevation(world.board, unit.design, hex) !== elevation) return refuse('The unit cannot stand there');
  if (world.trafficFor(unit).barsStopping(hex, elevation)) return refuse('That hex is occupied');
  unit.position = restingAt(hex, facing, elevation);
  return undefined;
}

/** A legal move, ready to be made. */
export interface Journey {
  mover: Mover;
  stands: Stand[];
}

export function checkMove(world: World, unit: Deployed, move: Move): Journey | Objection {
  if (move.entry) return { reason: 'malformed', text: 'This rule set does not walk units onto the board' };
  const mover = new Mover(world, { ...unit }, world.trafficFor(unit));
  const stands = follow(mover, move.steps);
  return Array.isArray(stands) ? { mover, stands } : stands;
}

/** Makes a move, with its rolls. True if the unit fell with movement to spare, and may go on. */
export function travel(world: World, unit: Deployed, { mover, stands }: Journey): boolean {
  const last = stands.at(-1);
  if (!last) return false;
  const { gait } = last;
  // A Mek that falls in a hex that it may only pass through comes down in the last clear one.
  let clear = mover.start;
  for (const stand of gait === 'jump' ? [last] : stands) {
    if (!mover.whyNotStop(stand)) clear = stand;
    unit.position = { ...clear.position(), gait, mpUsed: stand.mpUsed };
    if (!survives(world, unit, mover, stand)) {
      const spare = (unit.position.reversing ? unit.condition.walk : unit.condition.run) - stand.mpUsed;
      return gait !== 'jump' && spare > 0 && !unit.destroyed && !unit.condition.unconscious;
    }
    floodHoles(world, unit);
  }
  const limps = gait === 'run' ? rollsAfterRunning(unit) : gait === 'jump' && rollsAfterJumping(unit);
  if (limps && !unit.position.prone) staysUp(world, unit, footing(world.board, unit.design.motion, last.hex));
  return false;
}

function survives(world: World, unit: Deployed, { chassis }: Mover, stand: Stand): boolean {
  if (stand.step === 'get_up')
    return !rollsToStand(unit) || staysUp(world, unit, footing(world.board, chassis.motion, stand.hex));
  if (stand.gait !== 'jump' && stand.hex === stand.previous?.hex) return true;
  return hazardsOf(world.board, chassis, stand).every(({ modifier }) => staysUp(world, unit, modifier));
}
