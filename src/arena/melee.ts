import type { Objection, Strike } from '../game/orders.ts';
import type { BlowOption } from '../game/request.ts';
import { topples } from '../rules/blows.ts';
import { needsOf } from '../rules/dice.ts';
import { suffered } from '../rules/impact.ts';
import { singleHit } from '../rules/salvo.ts';
import { fromSide, land } from './damage.ts';
import { displace } from './falls.ts';
import type { Deployed, World } from './world.ts';

/** A physical attack that has been declared. */
export interface Swung {
  unit: Deployed;
  target: Deployed;
  option: BlowOption;
}

export function checkStrike(
  world: World,
  unit: Deployed,
  { blows }: Strike,
  menu: readonly BlowOption[],
): Swung[] | Objection {
  const swung: Swung[] = [];
  for (const [element, { kind, target: id, mount }] of blows.entries()) {
    const option = menu.find(({ blow }) => blow.kind === kind && blow.target === id && blow.mount === mount);
    const target = world.deployed().find((other) => other.id === id);
    if (!option || !target) return { reason: 'attack', element, text: 'That attack is not on the menu' };
    const [first] = blows;
    const otherFist =
      element === 1 &&
      id === first.target &&
      kind !== first.kind &&
      kind.endsWith('punch') &&
      first.kind.endsWith('punch');
    if (element > 0 && !otherFist)
      return { reason: 'attack', element, text: 'Only two punches at one target go together' };
    swung.push({ unit, target, option });
  }
  return swung;
}

export function resolveMelee(world: World, declared: readonly Swung[]): void {
  const landed = declared.filter(({ option }) => world.passes(needsOf(option.roll)));
  for (const swung of declared) {
    const {
      unit,
      target,
      option: { blow, table, side, damage },
    } = swung;
    const hits = landed.includes(swung);
    if (hits)
      land(world, target, fromSide(side, table), suffered(world.board, singleHit(damage), target, target.position.hex));
    if (hits && topples(world.rules, blow)) target.rollsOwed++;
    if (!hits && blow.kind.endsWith('kick')) unit.rollsOwed++;
    if (blow.kind !== 'push' || !hits) continue;
    // Two Meks that push each other stay where they are.
    const mutual = landed.some(
      (other) => other.option.blow.kind === 'push' && other.unit === target && other.target === unit,
    );
    const { facing, hex } = unit.position;
    if (!mutual && world.board.neighbour(hex, facing) === target.position.hex && displace(world, target, facing))
      displace(world, unit, facing);
  }
}
