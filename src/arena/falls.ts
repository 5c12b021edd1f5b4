import { isTroops } from '../game/design.ts';
import { type Facing, OFF_BOARD, turned } from '../game/hex.ts';
import type { Side } from '../game/request.ts';
import { HOPELESS } from '../rules/dice.ts';
import { fallDamage, footing, pilotingNeeds, STAGGER_MODIFIER, STAGGERING_DAMAGE } from '../rules/piloting.ts';
import { chassisOf, groundElevation, isProhibited } from '../rules/terrain.ts';
import { batter } from './damage.ts';
import { floodHoles, hurtPilot } from './mek-damage.ts';
import { type Deployed, shift, type World } from './world.ts';

/** By the hexsides that a falling Mek turns. */
const LANDS_ON: Side[] = ['front', 'right', 'right', 'rear', 'left', 'left'];
/** Added to a pilot's skill to avoid injury in a fall that no roll could have prevented. */
const HELPLESS = 6;

/** A unit falls where it is. `needs` is the roll that it failed, which a Mek's pilot makes again. */
export function fall(world: World, unit: Deployed, needs: number, levels = 0, landsOn?: Side): void {
  const { fallsTurn, injuryRollModified } = world.rules;
  const turn = landsOn ? LANDS_ON.indexOf(landsOn) : world.dice.below(6);
  const wet = unit.position.elevation < 0;
  const points = Math.floor(fallDamage(unit.design.tons, levels) / (wet ? 2 : 1));
  if (unit.design.type !== 'mek') {
    // Only a Mek lives under water, and only a Mek is hurt by a drop of one level.
    unit.destroyed ||= wet;
    if (levels > 1) batter(world, unit, LANDS_ON[turn], isTroops(unit.design) ? levels * world.dice.d6() : points);
    return;
  }
  const facing = turned(unit.position.facing, fallsTurn ? turn : 0);
  shift(unit, { prone: true, facing, torsoFacing: facing });
  batter(world, unit, fallsTurn || LANDS_ON[turn] === 'rear' ? LANDS_ON[turn] : 'front', points);
  floodHoles(world, unit);
  const modified = needs >= HOPELESS ? unit.piloting + HELPLESS : needs;
  const avoids = (injuryRollModified ? modified : unit.piloting) + Math.max(0, levels - 1);
  if (unit.condition.unconscious || !world.passes(avoids)) hurtPilot(world, unit, 1);
  unit.rollsOwed = 0;
  unit.mustFall = false;
}

/** False if the Mek fell. */
export function staysUp(world: World, unit: Deployed, modifier: number): boolean {
  const needs = pilotingNeeds(world.rules, unit) + modifier;
  if (world.passes(needs)) return true;
  fall(world, unit, needs);
  return false;
}

/** Makes the piloting rolls that a phase's damage has called for. */
export function settleBalance(world: World, unit: Deployed): void {
  if (unit.design.type === 'mek' && !unit.position.prone && !unit.destroyed) {
    const staggered = unit.damageThisPhase >= STAGGERING_DAMAGE;
    const modifier = (staggered ? STAGGER_MODIFIER : 0) + footing(world.board, unit.design.motion, unit.position.hex);
    if (unit.mustFall) fall(world, unit, pilotingNeeds(world.rules, unit) + modifier);
    for (let rolls = unit.rollsOwed + (staggered ? 1 : 0); rolls > 0 && !unit.position.prone; rolls--)
      staysUp(world, unit, modifier);
  }
  unit.rollsOwed = 0;
  unit.mustFall = false;
}

/** Forces a unit into the next hex, and any unit that is in its way onward. False if it cannot go. */
export function displace(world: World, unit: Deployed, way: Facing): boolean {
  const { board } = world;
  const from = unit.position;
  const hex = board.neighbour(from.hex, way);
  if (hex === OFF_BOARD) {
    unit.destroyed = true;
    return true;
  }
  const chassis = chassisOf(unit.design);
  const elevation = groundElevation(board, chassis, hex);
  const drop = board.level[from.hex] + from.elevation - board.level[hex] - elevation;
  if (isProhibited(board, chassis, hex) || board.terrain.building[hex] > 0 || drop < (chassis.kind === 'mek' ? -2 : -1))
    return false;
  if (world.trafficFor(unit).barsStopping(hex, elevation)) {
    const [blocker] = world.at(hex);
    if (!displace(world, blocker, way)) return false;
    blocker.rollsOwed++;
  }
  shift(unit, { hex, elevation });
  if (drop > 1) fall(world, unit, pilotingNeeds(world.rules, unit), drop);
  floodHoles(world, unit);
  return true;
}
