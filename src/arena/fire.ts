import { sum } from '../game/collections.ts';
import { isTroops } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import { turnBetween } from '../game/hex.ts';
import type { Fire, Objection } from '../game/orders.ts';
import type { ShotOption } from '../game/request.ts';
import { canFlipArms, isArmMounted, torsoFacings } from '../rules/arcs.ts';
import { needsOf } from '../rules/dice.ts';
import { findGun, type Gun } from '../rules/guns.ts';
import { antiMissileSystems, isBehindWalls, isInterceptable, salvoOn, wallAbsorption } from '../rules/impact.ts';
import { firingGroups, secondaryPenalties } from '../rules/shots.ts';
import { isFlamer } from '../rules/weapon-rules.ts';
import { land } from './damage.ts';
import { damageBuilding } from './structures.ts';
import { amend, type Deployed, shift, type World } from './world.ts';

/** A shot that has been declared. Its target number is fixed, whatever befalls the attacker. */
export interface Aimed {
  unit: Deployed;
  target: Deployed;
  gun: Gun;
  option: ShotOption;
  needs: number;
  /** The hex of the building that is the real target. `target` is then the unit itself. */
  building?: Hex;
}

export function checkFire(world: World, unit: Deployed, fire: Fire, menu: readonly ShotOption[]): Aimed[] | Objection {
  const { torsoFacing, flipArms, building } = fire;
  if (!torsoFacings(unit, unit.position).includes(torsoFacing))
    return { reason: 'attack', text: 'The unit cannot twist that far' };
  if (flipArms && (turnBetween(unit.position.facing, torsoFacing) !== 0 || !canFlipArms(unit, unit.position.prone))) {
    return { reason: 'attack', text: 'The unit cannot flip its arms' };
  }
  const aimed: Aimed[] = [];
  const groups = firingGroups(world.rules, unit);
  for (const [element, { weapon, load, target: named }] of fire.shots.entries()) {
    const id = building === undefined ? named : unit.id;
    const refuse = (text: string): Objection => ({ reason: 'attack', element, text });
    const option = menu.find((shot) => shot.weapon === weapon && shot.load === load && shot.target === id);
    const gun = findGun(world.rules, unit, weapon, load);
    const target = world.deployed().find((other) => other.id === id);
    if (!option || !gun || !target) return refuse('That shot is not on the menu');
    if (aimed.some((earlier) => earlier.gun.weapon === gun.weapon)) return refuse('A weapon fires once');
    if (!(option.facings & (1 << torsoFacing)) || (isArmMounted(gun.weapon) && option.flipped !== flipArms))
      return refuse('The target is not in arc');
    aimed.push({ unit, target, gun, option, needs: needsOf(option.roll), building });
    if (!groups.some((group) => aimed.every((shot) => group.includes(shot.gun))))
      return refuse('Those weapons cannot fire together');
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
  const hits = declared.filter((aimed) => launch(world, aimed));
  const intercepted = intercept(
    world,
    hits.filter(({ building }) => building === undefined),
  );
  for (const shot of hits) {
    const { unit, gun, building } = shot;
    if (building === undefined) arrive(world, shot, intercepted.has(shot));
    else
      damageBuilding(
        world,
        building,
        sum(gun.salvos[world.board.distance(unit.position.hex, building)].draw(world.dice.fraction()), Number),
      );
  }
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
function spend(unit: Deployed, ammo: string, rounds: number): boolean {
  let wanted = rounds;
  const shots = unit.condition.shots.map((left, bin) => {
    const taken = unit.design.bins[bin].ammo === ammo ? Math.min(left, wanted) : 0;
    wanted -= taken;
    return left - taken;
  });
  amend(unit, { shots });
  return wanted < rounds;
}

/** Each anti-missile system engages the largest salvo that it faces. */
function intercept({ board }: World, hits: readonly Aimed[]): Set<Aimed> {
  const intercepted = new Set<Aimed>();
  const used = new Set<string>();
  for (const shot of hits
    .filter(({ gun }) => isInterceptable(gun))
    .sort((a, b) => b.gun.salvos[0].mean - a.gun.salvos[0].mean)) {
    const { unit, target } = shot;
    const system = antiMissileSystems(board, target, target.position, unit.position.hex).find(
      ({ mount }) => !used.has(`${target.id} ${mount}`),
    );
    if (!system) continue;
    const [{ ammo, heat }] = system.loads;
    if (ammo !== undefined) spend(target, ammo, 1);
    target.weaponHeat += heat;
    used.add(`${target.id} ${system.mount}`);
    intercepted.add(shot);
  }
  return intercepted;
}

function arrive(world: World, { unit, target, gun, option: { side, cover } }: Aimed, intercepted: boolean): void {
  const { board } = world;
  const { hex } = target.position;
  const legs = gun.load.damage.type === 'legAttack';
  land(
    world,
    target,
    { table: legs ? 'kick' : 'full', side, cover, piercing: legs },
    salvoOn(board, gun, unit.position, target, target.position, intercepted),
  );
  if (!isBehindWalls(board, unit.position, target.position)) {
    if (world.rules.flamersHeat && isFlamer(gun.weapon)) target.flamed += gun.salvos[0].most;
    return;
  }
  const { mean, groups } = gun.salvos[board.distance(unit.position.hex, hex)];
  damageBuilding(
    world,
    hex,
    Math.round(isTroops(target.design) ? mean : Math.min(mean, groups * wallAbsorption(board, hex))),
  );
}
