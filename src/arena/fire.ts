import { turnBetween } from '../game/hex.ts';
import type { Fire, Objection } from '../game/orders.ts';
import type { ShotOption } from '../game/request.ts';
import { canFlipArms, isArmMounted, torsoFacings } from '../rules/arcs.ts';
import { needsOf } from '../rules/dice.ts';
import { findGun, type Gun } from '../rules/guns.ts';
import { proppingLimbs, secondaryPenalties } from '../rules/shots.ts';
import { strike } from './damage.ts';
import { amend, type Deployed, shift, type World } from './world.ts';

/** A shot that has been declared. Its target number is fixed, whatever befalls the attacker. */
export interface Aimed {
  unit: Deployed;
  target: Deployed;
  gun: Gun;
  option: ShotOption;
  needs: number;
}

export function checkFire(world: World, unit: Deployed, fire: Fire, menu: readonly ShotOption[]): Aimed[] | Objection {
  const { torsoFacing, flipArms } = fire;
  if (!torsoFacings(unit, unit.position).includes(torsoFacing))
    return { reason: 'attack', text: 'The unit cannot twist that far' };
  if (flipArms && (turnBetween(unit.position.facing, torsoFacing) !== 0 || !canFlipArms(unit, unit.position.prone))) {
    return { reason: 'attack', text: 'The unit cannot flip its arms' };
  }
  const aimed: Aimed[] = [];
  const limbs = proppingLimbs(unit);
  for (const [element, { weapon, load, target: id }] of fire.shots.entries()) {
    const refuse = (text: string): Objection => ({ reason: 'attack', element, text });
    const option = menu.find((shot) => shot.weapon === weapon && shot.load === load && shot.target === id);
    const gun = findGun(world.rules, unit, weapon, load);
    const target = world.deployed().find((other) => other.id === id);
    if (!option || !gun || !target) return refuse('That shot is not on the menu');
    if (aimed.some((earlier) => earlier.gun.weapon === gun.weapon)) return refuse('A weapon fires once');
    if (!(option.facings & (1 << torsoFacing)) || (isArmMounted(gun.weapon) && option.flipped !== flipArms))
      return refuse('The target is not in arc');
    aimed.push({ unit, target, gun, option, needs: needsOf(option.roll) });
    if (limbs.length > 0 && limbs.every((limb) => aimed.some((shot) => shot.gun.weapon.location === limb))) {
      return refuse('A fallen Mek must lean on one arm');
    }
  }
  const targets = [...new Set(aimed.map(({ target }) => target))];
  const penalties = secondaryPenalties(world, unit, torsoFacing, targets);
  return aimed.map((shot) => ({ ...shot, needs: shot.needs + penalties[targets.indexOf(shot.target)] }));
}

export function declare(unit: Deployed, { torsoFacing, flipArms }: Fire, shots: readonly Aimed[]): void {
  shift(unit, { torsoFacing });
  unit.armsFlipped = flipArms;
  unit.firedFrom = new Set(shots.flatMap(({ gun }) => gun.weapon.location ?? []));
}

/** All fire is simultaneous: every round leaves its bin before any lands. */
export function resolveFire(world: World, declared: readonly Aimed[]): void {
  for (const shot of declared.filter((aimed) => launch(world, aimed))) land(world, shot);
}

/** Spends the heat and the ammunition, and says whether the shot hits. */
function launch(world: World, { unit, gun: { load, weapon }, needs }: Aimed): boolean {
  const roll = world.dice.roll();
  const hits = roll >= needs;
  if (!hits && load.damage.type === 'cluster' && load.damage.streak) return false;
  if (load.ammo !== undefined && !spend(unit, load.ammo, load.shots)) return false;
  unit.weaponHeat += load.heat;
  if (load.jamsOn === undefined || roll > load.jamsOn) return hits;
  amend(unit, { deadWeapons: [...unit.condition.deadWeapons, weapon.mount] });
  return hits;
}

/** False if another weapon has had the last round. */
export function spend(unit: Deployed, ammo: string, rounds: number): boolean {
  let wanted = rounds;
  const shots = unit.condition.shots.map((left, bin) => {
    const taken = unit.design.bins[bin].ammo === ammo ? Math.min(left, wanted) : 0;
    wanted -= taken;
    return left - taken;
  });
  amend(unit, { shots });
  return wanted < rounds;
}

function land(world: World, { unit, target, gun, option: { side, cover } }: Aimed): void {
  const salvo = gun.salvos[world.board.distance(unit.position.hex, target.position.hex)];
  for (const points of salvo.split(salvo.totals[world.dice.roll() - 2]))
    strike(world, target, { table: 'full', side, cover }, points);
}
