// Charges and death from above: attacks that are made by moving.

import { isTroops } from '../game/design.ts';
import type { PlacedUnit, Position } from '../game/unit.ts';
import { heightOf } from '../game/unit.ts';
import { sideStruck } from './arcs.ts';
import { chanceOf } from './dice.ts';
import { isBehindWalls } from './impact.ts';
import type { Mover, Obstacle } from './mover.ts';
import { type Attack, blowAttack } from './outcome.ts';
import type { RuleSet } from './rule-set.ts';
import { groupedHit } from './salvo.ts';
import type { Stand } from './stand.ts';
import { defenceModifier, distanceModifier, eyeOf, gaitModifier, isWading, terrainModifier } from './to-hit.ts';

/** The size of the groups in which the damage of a fall or a collision lands. */
export const IMPACT_GROUP = 5;

const JOLT = 2;

export interface Ram {
  kind: 'charge' | 'death_from_above';
  target: PlacedUnit;
  /** The last step, into the target's hex. */
  stand: Stand;
  /** Where the attacker waits through the firing phase: the hex before. */
  waits: Position;
  needs: number;
  given: Attack;
  /** What a hit does to the attacker. */
  recoil: Attack;
  /** The modifiers to the piloting rolls that follow a hit. */
  rolls: { attacker: number; target: number };
}

/** The attack made by taking one more step forward from `from`, or why there is none. */
export function ramFrom(mover: Mover, from: Stand, target: PlacedUnit): Ram | Obstacle | 'attack' {
  const { board, rules, unit } = mover;
  const { design } = unit;
  const at = target.position;
  const leaping = from.gait === 'jump';
  const open =
    (target.done || target.condition.immobile) &&
    !at.airborne &&
    !at.engaged &&
    !from.engaged &&
    !isBehindWalls(board, from, at);
  if (!open || board.neighbour(from.hex, from.facing) !== at.hex || isTroops(design) || from.prone) return 'attack';
  if (!(leaping ? design.type === 'mek' : canCharge(mover, from, target))) return 'attack';
  const stand = mover.ram(from);
  if (typeof stand === 'string') return stand;
  stand.step = leaping ? 'death_from_above' : 'charge';
  const eye = eyeOf(target.design, at);
  const footing = leaping ? -terrainModifier(board, eye) : Number(isWading(board, eye));
  const size = isTroops(target.design) ? 3 + Number(target.design.type === 'battle_armor') : 0;
  const needs =
    2 * unit.piloting -
    target.piloting +
    gaitModifier(design, stand.gait) +
    defenceModifier(board, target, at) +
    footing +
    size +
    (at.prone ? -2 : 0);
  const chance = chanceOf(needs);
  const side = sideStruck(board, from.hex, target, at);
  const [points, back] = leaping
    ? [Math.ceil(design.tons * 0.3), Math.ceil(design.tons / 5)]
    : [chargeDamage(rules, design.tons, stand.hexesMoved), Math.ceil(target.design.tons / 10)];
  const table = eye.height === 0 ? 'full' : leaping ? 'punch' : design.type === 'vehicle' ? 'kick' : 'full';
  return {
    kind: stand.step,
    target,
    stand,
    waits: { ...from.position(), gait: stand.gait, hexesMoved: stand.hexesMoved, mpUsed: stand.mpUsed },
    needs,
    given: blowAttack(chance, groupedHit(points, IMPACT_GROUP), side, table),
    recoil: blowAttack(chance, groupedHit(back, IMPACT_GROUP), 'front', leaping ? 'kick' : 'full'),
    rolls: { attacker: leaping ? rules.deathFromAboveRoll : JOLT, target: JOLT },
  };
}

function chargeDamage({ charge: { tonsPerPoint, by } }: RuleSet, tons: number, hexes: number): number {
  return Math.ceil((tons / tonsPerPoint) * (by === 'hexes' ? hexes - 1 : 1 + distanceModifier(hexes)));
}

/** A Mek may charge only a standing Mek. A vehicle may charge either a Mek or a vehicle. */
function canCharge(mover: Mover, from: Stand, { design, position }: PlacedUnit): boolean {
  const { unit, board } = mover;
  const fits =
    unit.design.type === 'mek'
      ? design.type === 'mek' && !position.prone
      : design.type === 'mek' || design.type === 'vehicle';
  const able = unit.design.type === 'mek' || (unit.design.type === 'vehicle' && !unit.condition.breakdowns?.stunned);
  const step = board.level[position.hex] + position.elevation - board.level[from.hex] - from.elevation;
  const level = step <= unit.design.height && step + heightOf(design, position) >= 0;
  return fits && able && level && !from.cannotRun && !unit.position.prone && !mover.whyNotStop(from);
}

/** Every ram that can follow one of some stands. */
export function ramsFrom(mover: Mover, stands: readonly Stand[], targets: readonly PlacedUnit[]): Ram[] {
  const byHex = new Map(targets.map((target) => [target.position.hex, target]));
  return stands.flatMap((from) => {
    const target = byHex.get(mover.board.neighbour(from.hex, from.facing));
    const ram = target && ramFrom(mover, from, target);
    return typeof ram === 'object' ? [ram] : [];
  });
}
