import type { Board } from '../game/board.ts';
import { type Design, isPlatoon, isTroops } from '../game/design.ts';
import type { Hex } from '../game/hex.ts';
import { type Gait, heightOf, type Position, type Unit } from '../game/unit.ts';
import { bodyPlan } from './body.ts';
import { HOPELESS } from './dice.ts';
import { heatLevel, heatToHit } from './heat.ts';
import { type Eye, smokeDensity } from './sight.ts';
import { systemsOf } from './systems.ts';

export const IMMOBILE = -4;
const DAMAGED_SENSORS = 2;
const FIRING_PRONE = 2;
/** By range bracket. */
const STEALTH_ARMOR = [0, 1, 2];

export function eyeOf(design: Design, position: Position): Eye {
  return { hex: position.hex, elevation: position.elevation, height: heightOf(design, position) };
}

/** What a unit's own movement adds to its attacks. Infantry shoot as well on the move. */
export function gaitModifier(design: Design, gait: Gait): number {
  if (gait === 'still' || isTroops(design)) return 0;
  return gait === 'walk' ? 1 : gait === 'run' ? 2 : 3;
}

export function distanceModifier(hexes: number): number {
  return hexes < 3 ? 0 : hexes < 5 ? 1 : hexes < 7 ? 2 : hexes < 10 ? 3 : hexes < 18 ? 4 : hexes < 25 ? 5 : 6;
}

/** What a unit's movement adds to attacks on it. */
export function movementModifier({ hexesMoved, gait, airborne }: Position): number {
  return (
    distanceModifier(hexesMoved) + (gait === 'jump' || (airborne && gait !== 'still') ? 1 : gait === 'skid' ? 2 : 0)
  );
}

/** A sound quad fires from the ground as well as it does standing. */
export function firesProne(unit: Unit, position: Position): boolean {
  if (!position.prone) return false;
  const { legsLost, hipHits } = systemsOf(unit);
  return bodyPlan(unit.design)?.name !== 'quad' || legsLost + hipHits > 0;
}

/** The part of a shot's target number that comes from the attacker's crew and damage. */
export function marksmanship(unit: Unit): number {
  const { breakdowns } = unit.condition;
  if (breakdowns) return unit.gunnery + breakdowns.sensorHits + Number(breakdowns.commanderHit);
  return unit.gunnery + heatToHit(heatLevel(unit)) + (systemsOf(unit).sensorHits > 0 ? DAMAGED_SENSORS : 0);
}

/** A platoon so laden that it has no movement points may creep one hex, or fire, but not both. */
function movesOrFires({ design, condition }: Unit): boolean {
  return isPlatoon(design) && design.motion === 'foot' && condition.walk === 0;
}

/** The part that comes from how the attacker moved and stands. */
export function postureModifier(unit: Unit, position: Position): number {
  if (movesOrFires(unit) && position.gait !== 'still') return HOPELESS;
  return gaitModifier(unit.design, position.gait) + (firesProne(unit, position) ? FIRING_PRONE : 0);
}

/** What the target's own hex adds. */
export function terrainModifier({ terrain: t }: Board, { hex, elevation, height }: Eye): number {
  const top = elevation + height;
  return (
    (top < t.foliage_elev[hex] ? Math.max(t.woods[hex], t.jungle[hex]) : 0) +
    (top < 2 && top >= 0 ? smokeDensity(t.smoke[hex]) : 0) +
    (t.geyser[hex] === 2 ? 2 : 0) +
    (t.heavy_industrial[hex] > 0 ? 1 : 0)
  );
}

/** Waist-deep water hides the legs. MegaMek adds its +1 to physical attacks, but not to shots. */
export function isWading({ terrain }: Board, { hex, elevation, height }: Eye): boolean {
  return height > 0 && terrain.water[hex] === height && elevation === -height;
}

/** MegaMek gives partial cover to a Mek on a building's ground floor, however tall the building. */
export function isHalfHoused({ terrain }: Board, { hex, elevation, height }: Eye): boolean {
  return height > 0 && elevation + height === 1 && terrain.building[hex] > 0;
}

/** What a target adds to any attack on it, from wherever it comes. */
export function defenceModifier(board: Board, target: Unit, position: Position): number {
  const { design, condition } = target;
  return (
    movementModifier(position) +
    terrainModifier(board, eyeOf(design, position)) +
    (condition.immobile ? IMMOBILE : 0) +
    (position.stuck ? -2 : 0) +
    (design.type === 'crew' ? 2 : (design.evasion?.size ?? 0)) +
    (board.terrain.planted_fields[position.hex] > 0 && isTroops(design) ? 1 : 0)
  );
}

/** What a fortified hex adds to shots at the troops in it. */
export function entrenchment({ terrain }: Board, design: Design, hex: Hex): number {
  return terrain.fortified[hex] > 0 && isTroops(design) ? 2 : 0;
}

export function proneTargetModifier(prone: boolean, range: number): number {
  return prone ? (range <= 1 ? -2 : 1) : 0;
}

/** Battle armor is hard to hit for anything but other troops. */
export function sizeModifier(attacker: Design, target: Design): number {
  return target.type === 'battle_armor' && !isTroops(attacker) ? 1 : 0;
}

/** What stealth and camouflage add to an attack in a range bracket. */
export function stealthModifier(
  attacker: Design,
  { design, condition }: Unit,
  { hexesMoved }: Position,
  bracket: number,
): number {
  const fooled = isPlatoon(design) ? !isTroops(attacker) : !isPlatoon(attacker);
  if (!isTroops(design)) return condition.stealthy && fooled ? STEALTH_ARMOR[bracket] : 0;
  return (design.evasion?.byHexesMoved[hexesMoved] ?? 0) + (fooled ? (design.evasion?.byBracket[bracket] ?? 0) : 0);
}
