import { sum } from '../game/collections.ts';
import { isPlatoon, isTroops, type Load, type Weapon } from '../game/design.ts';
import { memo } from '../game/memo.ts';
import { perCondition, type Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { HOPELESS } from './dice.ts';
import type { RuleSet } from './rule-set.ts';
import { type Salvo, salvoAt } from './salvo.ts';
import { systemsOf } from './systems.ts';
import { BLINDING_SENSOR_HITS } from './vehicles.ts';
import { loadUnder } from './weapon-rules.ts';

/** A load's figures by range, from 0 to its longest. */
export interface Ballistics {
  /** HOPELESS where it cannot fire. */
  modifiers: number[];
  brackets: number[];
  salvos: Salvo[];
}

/** A weapon with one of its loads, ready to fire. */
export interface Gun extends Ballistics {
  weapon: Weapon;
  load: Load;
  loadIndex: number;
  /** From damage to its arm, and from a targeting computer. */
  aim: number;
  /** Absent if it needs no ammunition. */
  shotsLeft?: number;
  inLeg: boolean;
  /** How many troopers fire it. 1 for any other unit. */
  shooters: number;
  /** Its stabilizer is gone, so the vehicle's movement counts twice. */
  unsteady: boolean;
}

export const BRACKET_MODIFIERS = [0, 2, 4];
const DAMAGED_SHOULDER = 4;
/** A platoon's second location. */
export const FIELD_GUNS = 1;

export function ballisticsOf({ reach, damage }: Load, troopers: number, underwater: boolean): Ballistics {
  const ballistics: Ballistics = { modifiers: [], brackets: [], salvos: [] };
  if (reach.type === 'none') return ballistics;
  // A small arm's reach is three equal brackets.
  const thirds = (longest: number): number[] => [longest / 3, (2 * longest) / 3, longest];
  const ranges =
    reach.type === 'table' ? thirds(reach.modifiers.length - 1) : underwater ? reach.underwater : reach.ranges;
  for (let range = 0; range <= Math.max(...ranges); range++) {
    const bracket = ranges.findIndex((limit) => range <= limit);
    const salvo = salvoAt(damage, { range, bracket, shooters: Math.max(1, troopers), bonus: 0 });
    if (!salvo) break;
    const tooClose = reach.type === 'brackets' ? Math.max(0, (reach.minimum ?? -1) - range + 1) : 0;
    const modifier =
      reach.type === 'table'
        ? reach.modifiers[range]
        : BRACKET_MODIFIERS[bracket] + reach.modifiers[bracket] + tooClose;
    // Only troops can fire into their own hex.
    ballistics.modifiers.push(range === 0 && troopers === 0 ? HOPELESS : modifier);
    ballistics.brackets.push(bracket);
    ballistics.salvos.push(salvo);
  }
  return ballistics;
}

const dryBallistics = memo((load: Load) => ballisticsOf(load, 0, false));

/** The men left in a platoon or a crew, or the suits in a squad. None for any other unit. */
export function troopersOf({ design, condition }: Unit): number {
  if (!isTroops(design)) return 0;
  if (design.type === 'battle_armor')
    return condition.locations.slice(1).filter(({ type }) => type === 'intact').length;
  const [men] = condition.locations;
  return men.type === 'intact' ? men.structure : 0;
}

export function shotsLeft({ design, condition }: Unit, ammo: string): number {
  return sum(design.bins.keys(), (index) => (design.bins[index].ammo === ammo ? condition.shots[index] : 0));
}

/** A leg attack goes by the anti-Mek skill in place of gunnery, and grows harder as troopers fall. */
function legAttackAim({ design, piloting, gunnery }: Unit, strength: number): number {
  const fewest = design.type === 'battle_armor' ? [4, 3, 2, 1] : [22, 16, 10, 5];
  return piloting - gunnery + ([0, 2, 5, 7][fewest.findIndex((troopers) => strength >= troopers)] ?? HOPELESS);
}

/** An actuator enhancement system steadies the guns of its arm, and a shield gets in their way. */
function armFittings({ design, condition }: Unit, limb: number): number {
  if (!bodyPlan(design)?.arms.includes(limb)) return 0;
  return sum(design.parts.entries(), ([index, { name = '', location, slots }]) => {
    if (location !== limb) return 0;
    if (name.startsWith('Shield')) return Number(condition.partHits[index] < slots);
    return name.includes('(AES)') && condition.partHits[index] === 0 ? -1 : 0;
  });
}

/** Towed artillery must be swung round, where other troops face any way for nothing. */
export function towsArtillery({ design, condition }: Unit): boolean {
  return (
    isPlatoon(design) &&
    design.weapons.some(
      ({ mount, location, loads }) =>
        location === FIELD_GUNS &&
        !condition.deadWeapons.includes(mount) &&
        loads.every(({ damage }) => damage.type === 'special'),
    )
  );
}

function readyGuns(rules: RuleSet, unit: Unit): Gun[] {
  const { design, condition } = unit;
  const systems = systemsOf(unit);
  if (condition.shutDown || condition.unconscious || (design.type === 'mek' && systems.sensorHits > 1)) return [];
  const { breakdowns } = condition;
  if (breakdowns && (breakdowns.stunned || breakdowns.sensorHits >= BLINDING_SENSOR_HITS)) return [];
  const strength = troopersOf(unit);
  const computer = systems.isSound('targeting_computer');
  const guns: Gun[] = [];
  for (const weapon of design.weapons) {
    if (condition.deadWeapons.includes(weapon.mount)) continue;
    const limb = weapon.location ?? -1;
    const arm =
      systems.hits('shoulder', limb) > 0
        ? DAMAGED_SHOULDER
        : systems.hits('upper_arm', limb) + rules.lowerArmDamaged * systems.hits('lower_arm', limb);
    const inLeg = bodyPlan(design)?.legs.includes(limb) ?? false;
    const unsteady = breakdowns?.stabilizersLost.includes(limb) ?? false;
    weapon.loads.forEach((listed, loadIndex) => {
      const load = loadUnder(rules, weapon, listed);
      const left = load.ammo === undefined ? undefined : shotsLeft(unit, load.ammo);
      const troopers = weapon.perTrooper || load.damage.type === 'troopers' ? strength : Math.min(1, strength);
      const { modifiers, brackets, salvos } = troopers > 0 ? ballisticsOf(load, troopers, false) : dryBallistics(load);
      if (salvos.length === 0 || (left !== undefined && left < load.shots)) return;
      const aim =
        load.damage.type === 'legAttack'
          ? legAttackAim(unit, strength)
          : arm + armFittings(unit, limb) - (computer && load.directFire ? 1 : 0);
      guns.push({
        weapon,
        load,
        loadIndex,
        modifiers,
        brackets,
        salvos,
        aim,
        shotsLeft: left,
        inLeg,
        shooters: Math.max(1, troopers),
        unsteady,
      });
    });
  }
  return guns;
}

const gunsByRules = memo((rules: RuleSet) => perCondition((unit) => readyGuns(rules, unit)));

/** Every weapon and load that a unit can fire for damage, a weapon's loads together. */
export function gunsOf(rules: RuleSet, unit: Unit): Gun[] {
  return gunsByRules(rules)(unit);
}

export function findGun(rules: RuleSet, unit: Unit, mount: number, load: number): Gun | undefined {
  return gunsOf(rules, unit).find((gun) => gun.weapon.mount === mount && gun.loadIndex === load);
}
