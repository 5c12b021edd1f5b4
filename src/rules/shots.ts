import { type Facing, turned } from '../game/hex.ts';
import type { ShotOption } from '../game/request.ts';
import type { PlacedUnit, Unit } from '../game/unit.ts';
import { bears, canFlipArms, inArc, sideStruck, twistsOf } from './arcs.ts';
import { bodyPlan } from './body.ts';
import { HOPELESS } from './dice.ts';
import { ballisticsOf, type Gun, gunsOf } from './guns.ts';
import type { Field } from './rule-set.ts';
import { ATTACKER_COVER, BLOCKED, isSubmerged, MODIFIER, sightsOf, TARGET_COVER } from './sight.ts';
import { systemsOf } from './systems.ts';
import {
  defenceModifier,
  eyeOf,
  firesProne,
  isWading,
  marksmanship,
  postureModifier,
  proneTargetModifier,
  sizeModifier,
} from './to-hit.ts';

/** By range bracket. */
const STEALTH = [0, 1, 2];

/** Every shot that one unit may take at another, as a referee's menu gives them. */
export function shotOptions({ board, rules }: Field, unit: PlacedUnit, target: PlacedUnit): ShotOption[] {
  const { position } = unit;
  const [from, to] = [eyeOf(unit.design, position), eyeOf(target.design, target.position)];
  const sight = sightsOf(board).between(from, to);
  if (sight === BLOCKED) return [];
  const range = board.distance(from.hex, to.hex);
  const degrees = range === 0 ? 0 : board.relativeBearing(from.hex, position.facing, to.hex);
  const wading = isWading(board, to);
  const needs =
    marksmanship(unit) +
    postureModifier(unit, position) +
    (sight & MODIFIER) +
    (wading && !(sight & TARGET_COVER) ? 1 : 0) +
    defenceModifier(board, target, target.position) +
    proneTargetModifier(target.position.prone, range) +
    sizeModifier(unit.design, target.design);
  const side = sideStruck(board, from.hex, target, target.position);
  const options: ShotOption[] = [];
  for (const gun of gunsOf(rules, unit)) {
    const wet = isSubmerged(board, from) || (gun.inLeg && isWading(board, from));
    const { modifiers, brackets } = wet ? ballisticsOf(gun.load, 0, true) : gun;
    const reaches = wet ? to.elevation < 0 : !isSubmerged(board, to);
    if (!reaches || (modifiers[range] ?? HOPELESS) === HOPELESS || isMasked(unit, gun, sight)) continue;
    let facings = 0;
    for (const twist of twistsOf(unit, position.prone)) {
      if (bears(gun.weapon, degrees, twist, false)) facings |= 1 << turned(position.facing, twist);
    }
    const flipped = facings === 0 && canFlipArms(unit, position.prone) && bears(gun.weapon, degrees, 0, true);
    if (facings === 0 && !flipped) continue;
    const stealth = target.condition.stealthy && target.design.type !== 'infantry' ? STEALTH[brackets[range]] : 0;
    options.push({
      unit: unit.id,
      weapon: gun.weapon.mount,
      load: gun.loadIndex,
      target: target.id,
      roll: { type: 'number', needs: needs + modifiers[range] + gun.aim + stealth },
      facings: flipped ? 1 << position.facing : facings,
      flipped,
      side,
      cover: wading || (sight & TARGET_COVER) !== 0,
    });
  }
  return options;
}

function isMasked(unit: PlacedUnit, gun: Gun, sight: number): boolean {
  if (gun.inLeg && sight & ATTACKER_COVER) return true;
  return firesProne(unit, unit.position) && !firesFromGround(unit, gun);
}

/** A fallen biped needs both arms, one to lean on, and no Mek can bring its hind legs to bear. */
export function firesFromGround(unit: Unit, gun: Gun): boolean {
  const plan = bodyPlan(unit.design);
  if (!plan) return true;
  const systems = systemsOf(unit);
  if (plan.name === 'biped') return !gun.inLeg && !plan.arms.some((arm) => systems.isLost(arm));
  const hind = gun.inLeg && !plan.kickingLegs.includes(gun.weapon.location ?? -1);
  return !hind && systems.legsLost < 3 && !plan.kickingLegs.every((leg) => systems.isLost(leg));
}

/** The limbs of which a fallen Mek can fire only one. */
export function proppingLimbs(unit: PlacedUnit): number[] {
  const plan = bodyPlan(unit.design);
  if (!plan || !firesProne(unit, unit.position)) return [];
  return plan.name === 'biped' ? plan.arms : plan.kickingLegs;
}

/**
 * What each target of one unit's fire adds for not being the primary, in the order given.
 * The primary is the first that lies ahead of the torso, or else simply the first.
 */
export function secondaryPenalties(
  { board, rules }: Field,
  unit: PlacedUnit,
  torso: Facing,
  targets: readonly PlacedUnit[],
): number[] {
  const ahead = targets.map(({ position }) =>
    inArc('forward', board.relativeBearing(unit.position.hex, torso, position.hex)),
  );
  const primary = Math.max(0, ahead.indexOf(true));
  const { front, flank } = rules.secondaryTarget;
  return ahead.map((inFront, index) => (index === primary ? 0 : inFront ? front : flank));
}
