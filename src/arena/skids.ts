import { isTroops } from '../game/design.ts';
import { type Facing, OFF_BOARD } from '../game/hex.ts';
import { sideStruck } from '../rules/arcs.ts';
import { fallDamage } from '../rules/piloting.ts';
import { chassisOf, groundElevation, isProhibited } from '../rules/terrain.ts';
import { batter } from './damage.ts';
import { fall } from './falls.ts';
import { damageBuilding } from './structures.ts';
import { damageMotive } from './vehicle-damage.ts';
import { type Deployed, shift, type World } from './world.ts';

/**
 * A unit loses its grip as it leaves a hex in which it turned, and slides on the way that it came in.
 * `needs` is the roll that it failed, and `margin` by how much.
 */
export function skid(world: World, unit: Deployed, way: Facing, needs: number, margin: number): void {
  const { design } = unit;
  const speed = unit.position.hexesMoved;
  const slips = design.motion === 'hover';
  const hexes = slips ? Math.min(margin, (speed + 1) >> 1) : Math.round(speed / 2);
  if (design.type === 'mek') fall(world, unit, needs);
  else if (!slips) damageMotive(world, unit, 'front');
  let slid = 0;
  while (slid < hexes && !unit.destroyed && slide(world, unit, way, speed)) slid++;
  if (design.type === 'mek') batter(world, unit, 'front', slid * Math.ceil(fallDamage(design.tons, 0) / 2));
  if (!slips) shift(unit, { gait: 'skid' });
}

/** Moves a sliding unit one hex. False if something stops it, which hurts them both. */
function slide(world: World, unit: Deployed, way: Facing, speed: number): boolean {
  const { board } = world;
  const { design, position } = unit;
  const hex = board.neighbour(position.hex, way);
  if (hex === OFF_BOARD) {
    unit.destroyed = true;
    return false;
  }
  const chassis = chassisOf(design);
  const elevation = groundElevation(board, chassis, hex);
  const rise = board.level[hex] + elevation - board.level[position.hex] - position.elevation;
  const force = Math.ceil((design.tons / 10) * Math.max(0, speed - 1));
  const struck = world.at(hex).find((other) => !isTroops(other.design));
  if (struck) {
    batter(world, struck, sideStruck(board, position.hex, struck, struck.position), force);
    batter(world, unit, 'front', Math.ceil(struck.design.tons / 10));
    return false;
  }
  if (board.terrain.building[hex]) damageBuilding(world, hex, force);
  if (rise > 0 || board.terrain.building[hex] || (elevation === 0 && isProhibited(board, chassis, hex))) {
    batter(world, unit, 'front', Math.ceil(design.tons / 20));
    return false;
  }
  shift(unit, { hex, elevation });
  const falls = elevation < 0 || -rise > (chassis.kind === 'mek' ? 2 : 1);
  if (falls) fall(world, unit, unit.piloting, -rise);
  return !falls;
}
