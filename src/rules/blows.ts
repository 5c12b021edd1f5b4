import { isPlatoon } from '../game/design.ts';
import type { Blow } from '../game/orders.ts';
import type { BlowOption, HitTable } from '../game/request.ts';
import { heightOf, type PlacedUnit, type Unit } from '../game/unit.ts';
import { inArc, sideStruck } from './arcs.ts';
import { bodyPlan } from './body.ts';
import { heatLevel } from './heat.ts';
import { isBehindWalls } from './impact.ts';
import type { Field, RuleSet } from './rule-set.ts';
import { systemsOf } from './systems.ts';
import { isInsideBuilding } from './terrain.ts';
import {
  defenceModifier,
  eyeOf,
  gaitModifier,
  isWading,
  proneTargetModifier,
  sizeModifier,
  stealthModifier,
} from './to-hit.ts';

/** What a limb brings to an attack. */
export interface Swing {
  modifier: number;
  damage: number;
}

export const MYOMER_HEAT = 9;
const PUSH = -1;
const STOMPING_INFANTRY = 3;

/** Triple-strength myomer doubles a blow once it is warm. */
export function isMyomerActive(unit: Unit): boolean {
  return heatLevel(unit) >= MYOMER_HEAT && systemsOf(unit).fitted('myomer') > 0;
}

function swingOf(unit: Unit, modifier: number, damage: number, broken: number): Swing {
  return {
    modifier: modifier + 2 * broken,
    damage: Math.floor((damage * (isMyomerActive(unit) ? 2 : 1)) / 2 ** broken),
  };
}

/** Absent if the Mek cannot kick. */
export function kickWith(rules: RuleSet, unit: Unit, leg: number): Swing | undefined {
  const systems = systemsOf(unit);
  if (systems.legsLost + systems.hipHits > 0) return undefined;
  const broken = systems.hits('upper_leg', leg) + systems.hits('lower_leg', leg);
  return swingOf(unit, rules.kick + systems.hits('foot', leg), Math.floor(unit.design.tons / 5), broken);
}

function punchWith(rules: RuleSet, unit: Unit, arm: number): Swing | undefined {
  const systems = systemsOf(unit);
  if (!systems.working('shoulder', arm)) return undefined;
  const broken = 2 - systems.working('upper_arm', arm) - systems.working('lower_arm', arm);
  const handless = systems.fitted('lower_arm', arm) && !systems.working('hand', arm) ? 1 : 0;
  return swingOf(unit, rules.punch + handless, Math.ceil(unit.design.tons / 10), broken);
}

/** The hatchets and swords that a Mek can swing. */
export function clubsOf(unit: Unit): (Swing & { arm: number; mount?: number })[] {
  const { design, condition } = unit;
  const systems = systemsOf(unit);
  return design.parts.flatMap(({ kind, location: arm, mount }, index) => {
    if ((kind !== 'hatchet' && kind !== 'sword') || arm === undefined || condition.partHits[index] > 0) return [];
    if (!systems.working('shoulder', arm) || !systems.working('hand', arm)) return [];
    const broken = 2 - systems.working('upper_arm', arm) - systems.working('lower_arm', arm);
    const [modifier, damage] =
      kind === 'hatchet' ? [-1, Math.floor(design.tons / 5)] : [-2, Math.ceil(design.tons / 10) + 1];
    return [{ arm, mount, modifier: modifier + 2 * broken, damage: swingOf(unit, 0, damage, 0).damage }];
  });
}

/** Whether a blow that lands makes its target roll to stay up. */
export function topples(rules: RuleSet, { kind }: Blow): boolean {
  return kind.endsWith('kick') || kind === 'push' || (kind === 'club' && rules.clubsTopple);
}

/** How a Mek stands after firing: a limb that fired cannot strike, nor can flipped arms. */
export interface Exertion {
  firedFrom: ReadonlySet<number>;
  armsFlipped: boolean;
}

export const RESTED: Exertion = { firedFrom: new Set(), armsFlipped: false };

/** Every physical attack that one Mek may make on a unit, as a referee's menu gives them. */
export function blowOptions(
  field: Field,
  unit: PlacedUnit,
  target: PlacedUnit,
  { firedFrom, armsFlipped }: Exertion,
): BlowOption[] {
  const { board, rules } = field;
  const { position, design, condition } = unit;
  const [from, to] = [position.hex, target.position.hex];
  const range = board.distance(from, to);
  const plan = bodyPlan(design);
  if (range > 1 || design.type !== 'mek' || !plan || position.prone || condition.shutDown || condition.unconscious)
    return [];
  if (isBehindWalls(board, position, target.position)) return [];
  const platoon = isPlatoon(target.design);
  const needs =
    unit.piloting +
    gaitModifier(design, position.gait) +
    defenceModifier(board, target, target.position) +
    proneTargetModifier(target.position.prone, range) +
    sizeModifier(design, target.design) +
    (platoon ? 0 : stealthModifier(design, target, target.position, 0)) +
    Number(isInsideBuilding(board, to, target.position.elevation)) +
    (isWading(board, eyeOf(target.design, target.position)) ? 1 : 0);
  const side = sideStruck(board, from, target, target.position);
  const options: BlowOption[] = [];
  const add = (blow: Omit<Blow, 'target'>, { modifier, damage }: Swing, table: HitTable, wet: boolean): void => {
    const dealt = wet ? Math.ceil(damage / 2) : damage;
    const points = platoon && blow.kind !== 'push' ? Math.max(1, Math.floor(dealt / 10)) : dealt;
    const roll = { type: 'number', needs: needs + modifier } as const;
    options.push({
      unit: unit.id,
      blow: { ...blow, target: target.id },
      roll,
      damage: points,
      side: blow.kind === 'push' ? 'front' : side,
      table,
    });
  };

  // How far the target's feet are above the attacker's, and how tall the target is.
  const step = board.level[to] + target.position.elevation - board.level[from] - position.elevation;
  const tall = heightOf(target.design, target.position);
  const degrees = (facing: number): number => (range === 0 ? 0 : board.relativeBearing(from, facing, to));
  const inWater = board.terrain.water[from] > 0 && position.elevation < 0;
  const submerged = inWater && position.elevation < -1;

  if (step <= 0 && step + tall >= 0 && !position.stuck && inArc('forward', degrees(position.facing))) {
    plan.kickingLegs.forEach((leg, index) => {
      const kick = firedFrom.has(leg) ? undefined : kickWith(rules, unit, leg);
      if (!kick) return;
      const stomp = range === 0 && (platoon || target.design.type === 'battle_armor') ? STOMPING_INFANTRY : 0;
      const table = tall === 0 ? 'full' : step === 0 ? 'kick' : 'punch';
      add(
        { kind: index === 0 ? 'right_kick' : 'left_kick' },
        { ...kick, modifier: kick.modifier + stomp },
        table,
        inWater,
      );
    });
  }
  const free = (arm: number): boolean => !armsFlipped && !firedFrom.has(arm) && !systemsOf(unit).isLost(arm);
  const reaches = (arm: number): boolean =>
    free(arm) && inArc(arm === plan.arms[0] ? 'right_arm' : 'left_arm', degrees(position.torsoFacing));
  if (step <= 1 && step + tall >= 1) {
    plan.arms.forEach((arm, index) => {
      const punch = reaches(arm) ? punchWith(rules, unit, arm) : undefined;
      const table = step < 1 ? 'punch' : tall === 0 ? 'full' : 'kick';
      if (punch) add({ kind: index === 0 ? 'right_punch' : 'left_punch' }, punch, table, submerged);
    });
  }
  if (step <= 1 && step + tall >= 0) {
    for (const { arm, mount, ...swing } of clubsOf(unit)) {
      const table = step === 0 || tall === 0 ? 'full' : step < 0 ? 'punch' : 'kick';
      if (reaches(arm)) add({ kind: 'club', mount }, swing, table, submerged);
    }
  }
  const pushable =
    target.design.type === 'mek' &&
    !target.position.engaged &&
    !position.engaged &&
    !target.position.prone &&
    step === 0 &&
    board.neighbour(from, position.facing) === to;
  if (pushable && plan.arms.length === 2 && plan.arms.every(free)) {
    add({ kind: 'push' }, { modifier: PUSH + 2 * systemsOf(unit).hits('shoulder'), damage: 0 }, 'full', false);
  }
  return options;
}
