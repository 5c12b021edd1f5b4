import type { Board } from '../game/board.ts';
import type { Arc, Weapon } from '../game/design.ts';
import { FACINGS, type Facing, type Hex, turned } from '../game/hex.ts';
import type { Side } from '../game/request.ts';
import type { Position, Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { coverLeaning } from './sight.ts';

/** `degrees` is clockwise from the facing that the arc goes by. */
export function inArc(arc: Arc, degrees: number): boolean {
  switch (arc) {
    case 'forward':
      return degrees >= 300 || degrees <= 60;
    case 'right_arm':
      return degrees >= 300 || degrees <= 120;
    case 'left_arm':
      return degrees >= 240 || degrees <= 60;
    case 'rear':
      return degrees > 120 && degrees < 240;
    case 'right_side':
      return degrees > 60 && degrees <= 120;
    case 'left_side':
      return degrees >= 240 && degrees < 300;
    case 'left_half':
      return degrees >= 180 || degrees === 0;
    case 'right_half':
      return degrees <= 180;
    default:
      return true;
  }
}

const STRAIGHT_ONLY: readonly number[] = [0];
const ONE_EACH_WAY: readonly number[] = [0, -1, 1];

/** The hexsides by which a unit may turn its torso or turret, straight ahead first. */
export function twistsOf({ design, condition, position }: Unit, prone: boolean): readonly number[] {
  if (design.motion === 'tripod' && !prone) return FACINGS;
  if (design.type === 'mek') return prone || bodyPlan(design)?.name === 'quad' ? STRAIGHT_ONLY : ONE_EACH_WAY;
  if (design.type === 'protomek') return ONE_EACH_WAY;
  if (condition.breakdowns?.turretLocked) return [position ? turned(position.torsoFacing, -position.facing) : 0];
  return design.type === 'emplacement' || design.locations.some(({ code }) => code === 'TU') ? FACINGS : STRAIGHT_ONLY;
}

export function canFlipArms({ design }: Unit, prone: boolean): boolean {
  return design.flipsArms && !prone;
}

export function isArmMounted({ arc }: Weapon): boolean {
  return arc === 'left_arm' || arc === 'right_arm';
}

/** `degrees` is clockwise from the unit's own facing. */
export function bears(weapon: Weapon, degrees: number, twist: number, flipped: boolean): boolean {
  const arc = flipped && isArmMounted(weapon) ? 'rear' : weapon.arc;
  return inArc(arc, weapon.turns ? (degrees - twist * 60 + 720) % 360 : degrees);
}

export function torsoFacings(unit: Unit, { facing, prone }: Position): Facing[] {
  return twistsOf(unit, prone).map((twist) => turned(facing, twist));
}

/** The side struck from so many degrees off the target's facing. A vehicle's flanks reach farther forward. */
export function sideAt(degrees: number, vehicle: boolean): Side {
  const flank = vehicle ? 30 : 90;
  if (degrees <= flank || degrees >= 360 - flank) return 'front';
  return degrees <= 150 ? 'right' : degrees < 210 ? 'rear' : 'left';
}

/** As `sideAt`, but a shot along the line between two sides goes by the cover beside that line. */
export function sideStruck(board: Board, from: Hex, { design }: Unit, { hex, facing, elevation }: Position): Side {
  if (from === hex) return 'front';
  const degrees = board.relativeBearing(hex, facing, from);
  const vehicle = design.type === 'vehicle';
  if (degrees % 60 !== 30) return sideAt(degrees, vehicle);
  const leaning = Math.sign(coverLeaning(board, from, hex, elevation));
  // MegaMek lets the cover move the shot only toward the rear.
  return sideAt(leaning === (degrees < 180 ? 1 : -1) ? degrees + leaning : degrees, vehicle);
}
