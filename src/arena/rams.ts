import { turned } from '../game/hex.ts';
import { suffered } from '../rules/impact.ts';
import { pilotingNeeds } from '../rules/piloting.ts';
import type { Ram } from '../rules/rams.ts';
import { land } from './damage.ts';
import { displace, fall, staysUp } from './falls.ts';
import { damageMotive } from './vehicle-damage.ts';
import { type Deployed, shift, type World } from './world.ts';

/** The hexsides from straight on in which a unit is shoved aside, in order of preference. */
const SIDESTEPS = [0, 1, -1, 2, -2, 3];
const MISSED_LEAP_LEVELS = 2;

/** Resolves a charge or a death from above, in the physical phase. */
export function resolveRam(
  world: World,
  unit: Deployed,
  { kind, needs, given, recoil, rolls, stand, target: aimedAt }: Ram,
): void {
  // A charger that has been knocked down or stopped makes no attack.
  if (unit.destroyed || unit.position.prone || (kind === 'charge' && unit.condition.immobile)) return;
  const { facing } = unit.position;
  const target = world.at(stand.hex).find(({ id }) => id === aimedAt.id);
  const takeItsPlace = (): void => {
    if (!world.trafficFor(unit).barsStopping(stand.hex, stand.elevation))
      shift(unit, { hex: stand.hex, elevation: stand.elevation });
  };
  if (!target) {
    takeItsPlace();
    return;
  }
  const shove = (): boolean => SIDESTEPS.some((turn) => displace(world, target, turned(facing, turn)));
  if (!world.passes(needs)) {
    if (kind === 'charge') {
      if (world.rules.charge.missDisplaces)
        world.dice.shuffled([-1, 1]).some((turn) => displace(world, unit, turned(facing, turn)));
      return;
    }
    if (shove()) takeItsPlace();
    fall(world, unit, pilotingNeeds(world.rules, unit), MISSED_LEAP_LEVELS, 'rear');
    return;
  }
  land(world, target, given, suffered(world.board, given.salvo, target, stand.hex));
  land(world, unit, recoil, recoil.salvo);
  if (kind === 'charge' ? displace(world, target, facing) : shove()) takeItsPlace();
  for (const [shaken, modifier] of [
    [target, rolls.target],
    [unit, rolls.attacker],
  ] as const) {
    if (shaken.design.type === 'vehicle') damageMotive(world, shaken, shaken === unit ? 'front' : given.side);
    else if (shaken.design.type === 'mek' && !shaken.position.prone) staysUp(world, shaken, modifier);
  }
}
