import { isGrapple, isPlatoon, isTroops } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import { type Facing, turned } from '../game/hex.ts';
import type { ShotOption, Side } from '../game/request.ts';
import type { PlacedUnit, Position, Unit } from '../game/unit.ts';
import { restingAt } from '../game/unit.ts';
import { bears, canFlipArms, inArc, sideStruck, twistsOf } from './arcs.ts';
import { bodyPlan } from './body.ts';
import { HOPELESS } from './dice.ts';
import { ballisticsOf, FIELD_GUNS, type Gun, gunsOf } from './guns.ts';
import { isBehindWalls } from './impact.ts';
import type { Field, RuleSet } from './rule-set.ts';
import { rulesOf } from './rule-set.ts';
import { ATTACKER_COVER, BLOCKED, isSubmerged, MODIFIER, type Sight, sightsOf, TARGET_COVER } from './sight.ts';
import { systemsOf } from './systems.ts';
import { isInsideBuilding } from './terrain.ts';
import {
  defenceModifier,
  entrenchment,
  eyeOf,
  firesProne,
  gaitModifier,
  IMMOBILE,
  isHalfHoused,
  isWading,
  marksmanship,
  postureModifier,
  proneTargetModifier,
  sizeModifier,
  stealthModifier,
} from './to-hit.ts';
import { isFlamer } from './weapon-rules.ts';

/** What a shot at a target needs before the weapon is chosen, and how it lands. Absent if there is no shot. */
function lineOfFire(
  { board }: Field,
  unit: PlacedUnit,
  target: PlacedUnit,
): { sight: Sight; needs: number; side: Side; cover: boolean; atWalls: boolean } | undefined {
  const [from, to] = [eyeOf(unit.design, unit.position), eyeOf(target.design, target.position)];
  const walled = isBehindWalls(board, from, to);
  const atWalls = walled && isTroops(target.design);
  const aimedAt = atWalls ? { hex: to.hex, elevation: board.terrain.bldg_elev[to.hex] - 1, height: 0 } : to;
  const sight = sightsOf(board).between(from, aimedAt);
  const ours = marksmanship(unit) + postureModifier(unit, unit.position) + (sight & MODIFIER);
  if (sight === BLOCKED || ours >= HOPELESS) return undefined;
  if (atWalls) return { sight, needs: ours + IMMOBILE, side: 'front', cover: false, atWalls };
  const sameRoof = !walled && isInsideBuilding(board, to.hex, to.elevation) ? 1 : 0;
  const theirs =
    defenceModifier(board, target, target.position) +
    proneTargetModifier(target.position.prone, board.distance(from.hex, to.hex)) +
    sizeModifier(unit.design, target.design);
  const housed = isHalfHoused(board, to);
  const cover = housed || isWading(board, to) || (sight & TARGET_COVER) !== 0;
  return {
    sight,
    needs: ours + theirs + sameRoof + Number(housed),
    side: sideStruck(board, from.hex, target, target.position),
    cover,
    atWalls,
  };
}

/** Every shot that one unit may take at another, as a referee's menu gives them. */
export function shotOptions(field: Field, unit: PlacedUnit, target: PlacedUnit): ShotOption[] {
  const line = lineOfFire(field, unit, target);
  if (!line) return [];
  const { board, rules } = field;
  const { position } = unit;
  const [from, to] = [eyeOf(unit.design, position), eyeOf(target.design, target.position)];
  const range = board.distance(from.hex, to.hex);
  const degrees = range === 0 ? 0 : board.relativeBearing(from.hex, position.facing, to.hex);
  const options: ShotOption[] = [];
  for (const gun of gunsOf(rules, unit)) {
    const wet = isSubmerged(board, from) || (gun.inLeg && isWading(board, from));
    const { modifiers, brackets } = wet ? ballisticsOf(gun.load, 0, true) : gun;
    const reaches = wet ? to.elevation < 0 : !isSubmerged(board, to);
    if (
      !reaches ||
      (modifiers[range] ?? HOPELESS) === HOPELESS ||
      isMasked(unit, gun, line.sight) ||
      !canAttack(gun, target)
    )
      continue;
    let facings = 0;
    for (const twist of twistsOf(unit, position.prone)) {
      if (bears(gun.weapon, degrees, twist, false)) facings |= 1 << turned(position.facing, twist);
    }
    const flipped = facings === 0 && canFlipArms(unit, position.prone) && bears(gun.weapon, degrees, 0, true);
    if (facings === 0 && !flipped) continue;
    const stealth = line.atWalls ? 0 : stealthModifier(unit.design, target, target.position, brackets[range]);
    const trenches = line.atWalls || isFlamer(gun.weapon) ? 0 : entrenchment(board, target.design, to.hex);
    const jolt = gun.unsteady ? gaitModifier(unit.design, position.gait) : 0;
    options.push({
      unit: unit.id,
      weapon: gun.weapon.mount,
      load: gun.loadIndex,
      target: target.id,
      roll:
        line.atWalls && range <= 1
          ? { type: 'automatic' }
          : { type: 'number', needs: line.needs + modifiers[range] + gun.aim + stealth + trenches + jolt },
      facings: flipped ? 1 << position.facing : facings,
      flipped,
      side: line.side,
      cover: line.cover,
    });
  }
  return options;
}

/** Every shot that a unit may take at one hex of a building. The options name no real target. */
export function shotsAtBuilding(field: Field, unit: PlacedUnit, hex: Hex): ShotOption[] {
  if (!field.board.contains(hex) || !isBehindWalls(field.board, unit.position, { hex, elevation: 0 })) return [];
  // A shot at troops indoors is a shot at their building, so some are imagined there.
  return shotOptions(field, unit, {
    ...unit,
    design: { ...unit.design, type: 'infantry' },
    position: restingAt(hex, 0, 0),
  });
}

/** Only a Mek has legs to attack. Swarming and indirect fire are offered by MegaMek alone. */
function canAttack({ load, aim }: Gun, target: Unit): boolean {
  if (load.indirect || load.damage.type === 'swarm') return false;
  return load.damage.type !== 'legAttack' || (target.design.type === 'mek' && aim < HOPELESS / 2);
}

function isMasked(unit: PlacedUnit, gun: Gun, sight: number): boolean {
  if (gun.inLeg && sight & ATTACKER_COVER) return true;
  return isHampered(unit, unit.position) && !firesHampered(unit, gun);
}

/** Whether its posture keeps some of a unit's guns from firing: a Mek on the ground, or a platoon on the move. */
export function isHampered(unit: Unit, position: Position): boolean {
  return isPlatoon(unit.design) ? position.gait !== 'still' : firesProne(unit, position);
}

/** A fallen biped needs an arm to lean on, by some rules the other too, and no Mek can bring its hind legs to bear. */
export function firesHampered(unit: Unit, gun: Gun): boolean {
  // A field gun is limbered while its crew moves.
  if (isPlatoon(unit.design)) return gun.weapon.location !== FIELD_GUNS;
  const plan = bodyPlan(unit.design);
  if (!plan) return true;
  const systems = systemsOf(unit);
  if (plan.name !== 'quad') {
    const arms = plan.arms.filter((arm) => !systems.isLost(arm));
    if (arms.length === plan.arms.length) return !gun.inLeg;
    return !gun.inLeg && arms.length >= rulesOf(unit).armsToFireProne && gun.weapon.location !== arms[0];
  }
  const hind = gun.inLeg && !plan.kickingLegs.includes(gun.weapon.location ?? -1);
  return !hind && systems.legsLost < 3 && !plan.kickingLegs.every((leg) => systems.isLost(leg));
}

/**
 * The sets of guns that may fire together: an order must keep within one. A fallen Mek leans on one
 * arm, a ProtoMek fires its arms or its main gun,
 * a leg or swarm attack is made alone, a squad fires one kind of small arm, and gunners do not use rifles.
 */
export function firingGroups(rules: RuleSet, unit: PlacedUnit): Gun[][] {
  const guns = gunsOf(rules, unit);
  const plan = bodyPlan(unit.design);
  if (plan && firesProne(unit, unit.position)) {
    return (plan.name === 'quad' ? plan.kickingLegs : plan.arms).map((limb) =>
      guns.filter(({ weapon }) => weapon.location !== limb),
    );
  }
  if (plan?.name === 'protomek') {
    const mainGun = unit.design.locations.findIndex(({ code }) => code === 'MG');
    return [plan.arms, [mainGun]].map((idle) => guns.filter(({ weapon }) => !idle.includes(weapon.location ?? -2)));
  }
  if (!isTroops(unit.design)) return [guns];
  const ofType = (type: string): Gun[] => guns.filter(({ load }) => load.damage.type === type);
  const heavy = guns.filter(({ load }) => !isGrapple(load) && load.damage.type !== 'troopers');
  const withSmallArms = ofType('troopers').map((gun) => (isPlatoon(unit.design) ? [gun] : [gun, ...heavy]));
  return [...withSmallArms, heavy, ...guns.filter(({ load }) => isGrapple(load)).map((gun) => [gun])];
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
  return ahead.map((inFront, index) => (index === primary ? 0 : inFront || isTroops(unit.design) ? front : flank));
}
