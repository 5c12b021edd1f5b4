import { turned } from '../game/hex.ts';
import type { Deploy, Entry, Move, Objection } from '../game/orders.ts';
import { type Gait, type Position, restingAt } from '../game/unit.ts';
import { bodyPlan } from '../rules/body.ts';
import { deploymentElevation, isInZone } from '../rules/deployment.ts';
import { hazardsOf, skidAfter } from '../rules/hazards.ts';
import { wallAbsorption } from '../rules/impact.ts';
import { Mover } from '../rules/mover.ts';
import { follow } from '../rules/path.ts';
import { footing, limpsOf, limpsTo, rollsToStand } from '../rules/piloting.ts';
import { type Ram, ramFrom } from '../rules/rams.ts';
import type { Stand } from '../rules/stand.ts';
import type { Traffic } from '../rules/traffic.ts';
import { entryZone, positionOnEntry } from '../rules/walk-on.ts';
import { fromSide, strike } from './damage.ts';
import { staysUp } from './falls.ts';
import { floodHoles, hitSlots } from './mek-damage.ts';
import { skid } from './skids.ts';
import { bears, damageBuilding, iceHolds } from './structures.ts';
import { type Combatant, type Deployed, shift, type World } from './world.ts';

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

/** Takes a unit off the board, or says why it may not leave. */
export function flee(world: World, unit: Deployed): Objection | undefined {
  if (!new Mover(world, unit, world.trafficFor(unit)).canFlee())
    return { reason: 'cost', element: 0, text: 'The unit cannot leave the board from there' };
  Object.assign(unit, { destroyed: true, fled: true });
  return undefined;
}

/** A legal move, ready to be made. */
export interface Journey {
  mover: Mover;
  stands: Stand[];
  ram?: Ram;
}

/** Where a move begins: where the unit stands, or the hex by which it walks on. */
function startOf(world: World, unit: Combatant, traffic: Traffic, entry?: Entry): Position | Objection {
  if (unit.position) return entry ? { reason: 'malformed', text: 'The unit is already on the board' } : unit.position;
  if (!entry) return { reason: 'malformed', text: 'The unit is off the board, and its move needs an entry' };
  if (!entryZone(world.board, unit.edge).includes(entry.hex))
    return { reason: 'deployment', text: 'That is outside the deployment zone' };
  return positionOnEntry(world, unit, traffic, entry) ?? { reason: 'deployment', text: 'The unit cannot enter there' };
}

export function checkMove(world: World, unit: Combatant, { steps, entry, target }: Move): Journey | Objection {
  const traffic = world.trafficFor(unit);
  const position = startOf(world, unit, traffic, entry);
  if ('reason' in position) return position;
  const mover = new Mover(world, { ...unit, position }, traffic);
  const element = steps.length - 1;
  const rams = steps[element] === 'charge' || steps[element] === 'death_from_above';
  const stands = follow(mover, rams ? steps.slice(0, -1) : steps, !rams);
  if (!Array.isArray(stands)) return stands;
  if (!rams) return { mover, stands };
  const victim = world.enemiesOf(unit).find(({ id }) => id === target);
  const ram = victim ? ramFrom(mover, stands.at(-1) ?? mover.start, { ...victim }) : 'malformed';
  if (typeof ram === 'object' && ram.kind === steps[element]) return { mover, stands, ram };
  return { reason: typeof ram === 'string' ? ram : 'attack', element, text: 'The unit cannot make that attack' };
}

/** Makes a move, with its rolls. True if the unit fell with movement to spare, and may go on. */
export function travel(world: World, unit: Deployed, { mover, stands, ram }: Journey): boolean {
  const last = ram?.stand ?? stands.at(-1);
  if (!last) return false;
  const { gait } = last;
  const twist = unit.position.torsoFacing - unit.position.facing;
  const arrive = (at: Position, mpUsed: number): void => {
    unit.position = { ...at, gait, mpUsed, torsoFacing: turned(at.facing, twist) };
  };
  if (mover.isBoosted(last) && !boostHolds(world, unit)) return false;
  // A Mek that falls in a hex that it may only pass through comes down in the last clear one.
  let clear = mover.start;
  for (const stand of gait !== 'jump' ? stands : ram ? [] : [last]) {
    if (!keepsGrip(world, unit, mover, stand, gait)) return false;
    if (!mover.whyNotStop(stand)) clear = stand;
    arrive(clear.position(), stand.mpUsed);
    if (!getsThrough(world, unit, mover, stand, gait)) {
      const spare = (unit.position.reversing ? unit.condition.walk : unit.condition.run) - stand.mpUsed;
      return gait !== 'jump' && unit.position.prone && spare > 0 && !unit.destroyed && !unit.condition.unconscious;
    }
    floodHoles(world, unit);
  }
  if (ram) {
    arrive({ ...ram.waits, engaged: true }, last.mpUsed);
    unit.ram = ram;
    for (const target of world.at(last.hex).filter(({ id }) => id === ram.target.id)) shift(target, { engaged: true });
  }
  // Damage taken on the way counts too.
  const limps = limpsTo(limpsOf(world.rules, unit), last);
  if (limps && !unit.position.prone) staysUp(world, unit, footing(world.board, unit.design.motion, last.hex));
  return false;
}

/** When MASC fails it damages every leg, and the move ends before it begins. */
function boostHolds(world: World, unit: Deployed): boolean {
  unit.boosted = true;
  if (world.passes(unit.condition.boost?.needs ?? 0)) return true;
  for (const leg of bodyPlan(unit.design)?.legs ?? []) hitSlots(world, unit, leg, 1);
  return false;
}

/** False if the unit skidded or slipped instead of taking a step. */
function keepsGrip(
  world: World,
  unit: Deployed,
  { chassis, piloting, skids }: Mover,
  { previous, hex }: Stand,
  gait: Gait,
): boolean {
  const risk =
    skids && previous && previous.hex !== hex && gait !== 'jump'
      ? skidAfter(world.board, chassis, previous)
      : undefined;
  if (!previous || !risk || !(risk.atAnySpeed || gait === 'run')) return true;
  const needs = piloting + risk.modifier;
  const margin = needs - world.dice.roll();
  if (margin > 0) skid(world, unit, previous.entryFacing, needs, margin);
  return margin <= 0;
}

/** False if something ends the move at this step. */
function getsThrough(world: World, unit: Deployed, mover: Mover, stand: Stand, gait: Gait): boolean {
  const { board } = world;
  const { chassis, piloting, fords } = mover;
  if (stand.step === 'get_up') return !rollsToStand(unit) || staysUp(world, unit, mover.standingModifier(stand.hex));
  if (stand.gait !== 'jump' && stand.hex === stand.previous?.hex) return true;
  for (const { mishap, modifier } of hazardsOf(board, chassis, stand, fords && gait === 'walk')) {
    if (mishap === 'fall' && !staysUp(world, unit, modifier)) return false;
    if (mishap === 'wall') {
      if (!world.passes(piloting + modifier))
        strike(world, unit, fromSide(stand.reversing ? 'rear' : 'front'), wallAbsorption(board, stand.hex));
      damageBuilding(world, stand.hex, Math.ceil(unit.design.tons / 10));
    }
    // A unit that jumps into a bog is stuck with no roll.
    if (mishap === 'bog' && (stand.gait === 'jump' || !world.passes(piloting + modifier))) shift(unit, { stuck: true });
  }
  return bears(world, unit) && iceHolds(world, unit) && !unit.position.stuck && !unit.destroyed;
}
