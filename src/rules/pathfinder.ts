import { FACINGS, type Facing, type Hex, OFF_BOARD, turned } from '../game/hex.ts';
import type { Step } from '../game/orders.ts';
import { hasLayers } from './crossing.ts';
import type { Mover, Obstacle } from './mover.ts';
import { HEADINGS, type Stand } from './stand.ts';
import { movementModifier } from './to-hit.ts';

/** Says whether a unit is forbidden to leave a hex in a direction. */
export type EdgeBan = (hex: Hex, way: Facing) => boolean;

const STRAIGHT: readonly Step[] = ['forward', 'backward'];
const WITH_SHIFTS = Object.keys(HEADINGS) as Step[];

/**
 * Every stand at which a unit may end its move, standing still first. For each hex, facing and gait
 * it keeps the paths that no other beats on both movement modifier and risk.
 */
export function reachable(mover: Mover, banned?: EdgeBan): Stand[] {
  return [...walked(mover, banned), ...jumped(mover, banned)];
}

function walked(mover: Mover, banned?: EdgeBan): Stand[] {
  const { board, start } = mover;
  const reached = new Map<number, Stand[]>();
  const byMp: Stand[][] = [];
  const offer = (next: Stand | Obstacle): void => {
    if (typeof next === 'string') return;
    const key = next.hex * 6 + next.facing;
    const rivals = reached.get(key);
    if (!rivals) reached.set(key, [next]);
    else if (rivals.some((rival) => leadsFarther(rival, next))) return;
    else rivals.push(next);
    byMp[next.mpUsed] ??= [];
    byMp[next.mpUsed].push(next);
  };
  const troops = mover.chassis.kind === 'troops';
  const steps = troops ? STRAIGHT.slice(0, 1) : mover.canShift ? WITH_SHIFTS : STRAIGHT;
  offer(start);
  for (let mp = start.mpUsed; mp < byMp.length; mp++) {
    // A free turn joins the list that is being walked.
    for (const from of byMp[mp] ?? []) {
      if (from.prone) offer(mover.getUp(from));
      offer(mover.turn(from, -1));
      offer(mover.turn(from, 1));
      for (const step of steps) {
        const way = turned(from.facing, HEADINGS[step] ?? 0);
        const to = board.neighbour(from.hex, way);
        if (to === OFF_BOARD || banned?.(from.hex, way)) continue;
        offer(mover.walk(from, step, from.climbs));
        if (hasLayers(board, to) || hasLayers(board, from.hex)) offer(mover.walk(from, step, !from.climbs));
      }
    }
  }
  const stands: Stand[] = [];
  for (const rivals of reached.values()) {
    if (mover.whyNotStop(rivals[rivals.length - 1]) && rivals[0] !== start && !hasLayers(board, rivals[0].hex))
      continue;
    for (let index = 0; index < rivals.length; index++) {
      const stand = rivals[index];
      // Of two that are as good as each other, the first is kept.
      const beaten = rivals.some(
        (rival, other) =>
          other !== index && endsBetter(mover, rival, stand) && (other < index || !endsBetter(mover, stand, rival)),
      );
      if (!beaten && !mover.whyNotStop(stand)) stands.push(stand);
    }
  }
  return troops ? oneFacingEach(stands) : stands;
}

/** Whether everything that can follow `b` can follow `a` at least as well. */
function leadsFarther(a: Stand, b: Stand): boolean {
  return (
    a.mpUsed <= b.mpUsed &&
    a.hexesMoved >= b.hexesMoved &&
    a.elevation === b.elevation &&
    a.prone === b.prone &&
    a.reversing === b.reversing &&
    a.sureFooted >= b.sureFooted &&
    a.unskidded >= b.unskidded &&
    (b.cannotRun || !a.cannotRun) &&
    (a.allPaved || !b.allPaved) &&
    (a.turnsFreely || !b.turnsFreely)
  );
}

function endsBetter(mover: Mover, a: Stand, b: Stand): boolean {
  return (
    a.gait === b.gait &&
    a.elevation === b.elevation &&
    a.prone === b.prone &&
    movementModifier(a) >= movementModifier(b) &&
    mover.risk(a) <= mover.risk(b)
  );
}

/** Infantry have no front. */
function oneFacingEach(stands: Stand[]): Stand[] {
  const seen = new Set<string>();
  return stands.filter((stand) => {
    const key = `${stand.hex} ${stand.elevation} ${stand.gait} ${movementModifier(stand)}`;
    return !seen.has(key) && seen.add(key);
  });
}

function jumped(mover: Mover, banned?: EdgeBan): Stand[] {
  const takeOff = mover.takeOff();
  if (typeof takeOff === 'string') return [];
  const { board } = mover;
  const flown = [takeOff];
  const seen = new Set<Hex>();
  const stands: Stand[] = [];
  const land = (landing: Stand): void => {
    if (mover.whyNotStop(landing)) return;
    stands.push(landing);
    if (mover.chassis.kind === 'troops') return;
    for (let hexsides = 1; hexsides < 6; hexsides++) stands.push(mover.turn(landing, hexsides) as Stand);
  };
  for (const from of flown) {
    for (const way of FACINGS) {
      const to = board.neighbour(from.hex, way);
      if (seen.has(to) || banned?.(from.hex, way)) continue;
      const next = mover.fly(from, way, from.climbs);
      if (typeof next === 'string') continue;
      seen.add(to);
      flown.push(next);
      land(next);
      const otherDeck = board.terrain.bridge[to] ? mover.fly(from, way, !from.climbs) : next;
      if (typeof otherDeck !== 'string' && otherDeck.elevation !== next.elevation) land(otherDeck);
    }
  }
  return stands;
}
