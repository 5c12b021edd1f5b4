import { FACINGS, type Facing, type Hex, OFF_BOARD, turnBetween, turned } from '../game/hex.ts';
import type { Step } from '../game/orders.ts';
import { hasLayers } from './crossing.ts';
import type { Mover, Obstacle } from './mover.ts';
import { HEADINGS, type Stand } from './stand.ts';
import { movementModifier } from './to-hit.ts';

/** Says whether a unit is forbidden to leave a hex in a direction. */
export type EdgeBan = (hex: Hex, way: Facing) => boolean;

export interface Search {
  banned?: EdgeBan;
  /** Without these it finds the same hexes and facings, far sooner, but each only by its cheapest paths. */
  detours?: boolean;
}

/** By hex * 6 + facing, the last stand found there. It is shared, and each search leaves it empty. */
let latest: (Stand | undefined)[] = [];

const STRAIGHT: readonly Step[] = ['forward', 'backward'];
const WITH_SHIFTS = [...STRAIGHT, 'shift_left', 'shift_right', 'shift_back_left', 'shift_back_right'] as const;

/**
 * Every stand at which a unit may end its move, standing still first. For each hex, facing and gait
 * it keeps the paths that no other beats on both movement modifier and risk.
 */
export function reachable(mover: Mover, { banned, detours = true }: Search = {}): Stand[] {
  return walked(mover, banned, detours).concat(jumped(mover, banned));
}

function walked(mover: Mover, banned: EdgeBan | undefined, detours: boolean): Stand[] {
  const { board, start } = mover;
  if (latest.length < board.size * 6) latest = new Array(board.size * 6).fill(undefined);
  const keys: number[] = [];
  const byMp: Stand[][] = [];
  const offer = (next: Stand | Obstacle): void => {
    if (typeof next === 'string') return;
    const key = next.hex * 6 + next.facing;
    next.rival = latest[key];
    for (let rival = next.rival; rival; rival = rival.rival) if (leadsFarther(rival, next, detours)) return;
    if (!next.rival) keys.push(key);
    latest[key] = next;
    while (byMp.length <= next.mpUsed) byMp.push([]);
    byMp[next.mpUsed].push(next);
  };
  const troops = mover.chassis.kind === 'troops';
  const steps = troops ? STRAIGHT.slice(0, 1) : mover.canShift ? WITH_SHIFTS : STRAIGHT;
  const headings = steps.map((step) => HEADINGS[step] ?? 0);
  offer(start);
  for (let mp = start.mpUsed; mp < byMp.length; mp++) {
    // A free turn joins the list that is being walked.
    for (const from of byMp[mp]) {
      if (mover.isSpent(from)) continue;
      if (from.prone) offer(mover.getUp(from));
      // Turning back again gains nothing.
      const turn = from.previous && !from.step ? turnBetween(from.previous.facing, from.facing) : 0;
      if (turn <= 0) offer(mover.turn(from, -1));
      if (turn >= 0) offer(mover.turn(from, 1));
      for (let index = 0; index < steps.length; index++) {
        const way = turned(from.facing, headings[index]);
        const to = board.neighbour(from.hex, way);
        if (to === OFF_BOARD || banned?.(from.hex, way)) continue;
        offer(mover.walk(from, steps[index], from.climbs));
        if (hasLayers(board, to) || hasLayers(board, from.hex)) offer(mover.walk(from, steps[index], !from.climbs));
      }
    }
  }
  const stands: Stand[] = [];
  for (const key of keys) {
    const last = latest[key];
    latest[key] = undefined;
    if (last) keepBest(mover, last, stands);
  }
  return troops ? oneFacingEach(stands) : stands;
}

/** Adds those of a hex and facing's stands that are legal ends and that no other beats, the first found first. */
function keepBest(mover: Mover, last: Stand, kept: Stand[], stand = last): void {
  if (stand.rival) keepBest(mover, last, kept, stand.rival);
  let earlier = false;
  for (let other: Stand | undefined = last; other; other = other.rival) {
    if (other === stand) earlier = true;
    else if (endsBetter(mover, other, stand) && (earlier || !endsBetter(mover, stand, other))) return;
  }
  if (!mover.whyNotStop(stand)) kept.push(stand);
}

/** Whether everything that can follow `b` can follow `a` at least as well. */
function leadsFarther(a: Stand, b: Stand, detours: boolean): boolean {
  return (
    a.mpUsed <= b.mpUsed &&
    (!detours || (a.hexesMoved >= b.hexesMoved && a.reversing === b.reversing && a.unskidded >= b.unskidded)) &&
    a.elevation === b.elevation &&
    a.prone === b.prone &&
    a.sureFooted >= b.sureFooted &&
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
