import { upTo } from '../game/collections.ts';
import type { Game } from '../game/game.ts';
import type { Hex } from '../game/hex.ts';
import { deploymentElevation } from '../rules/deployment.ts';
import { sheltersTroops } from '../rules/impact.ts';
import type { Mover } from '../rules/mover.ts';
import type { Stand } from '../rules/stand.ts';
import type { Briefing } from './briefing.ts';
import { Stance } from './stance.ts';

/** What a passenger's strength counts for when it is set down in the open, or too far from the fight. */
const EXPOSED = 0.3;
const TOO_EARLY = -1;
/** A carrier with less than this left is no longer a safe place. */
const FAILING = 0.6;

/** The stances in which a carrier ends its move by setting down its first passenger. */
export function landingsFrom(
  briefing: Briefing,
  mover: Mover,
  stands: readonly Stand[],
  enemies: readonly Hex[],
): Stance<Stand>[] {
  const {
    game,
    field: { board },
    fighter,
  } = briefing;
  const passenger = [...game.units.values()].find(({ carrier }) => carrier === mover.unit.id);
  if (!passenger) return [];
  const [carrier, troops] = [fighter(mover.unit), fighter(passenger)];
  const reach = troops.firepower.longestRange + troops.pace;
  const isUseful = (hex: Hex): boolean => enemies.some((enemy) => board.distance(hex, enemy) <= reach);
  const isCover = (hex: Hex): boolean => sheltersTroops(board, hex) && isUseful(hex);
  // Cover is worth another round's ride.
  const hasCover = upTo(board.size)
    .filter(
      (hex) =>
        board.distance(mover.start.hex, hex) <= 2 * carrier.pace &&
        deploymentElevation(board, mover.unit.design, hex) === 0,
    )
    .some(isCover);
  const occupied = new Set(game.onBoard().flatMap(({ id, position }) => (id === mover.unit.id ? [] : [position.hex])));
  return stands.flatMap((from) => {
    const stand = mover.unload(from);
    if (
      typeof stand === 'string' ||
      occupied.has(from.hex) ||
      deploymentElevation(board, passenger.design, from.hex) !== from.elevation
    )
      return [];
    const exposed = carrier.health < FAILING || (isUseful(from.hex) && !hasCover) ? EXPOSED : TOO_EARLY;
    const landing = troops.strength * (isCover(from.hex) ? 1 : exposed);
    return [Object.assign(new Stance(board, carrier, stand), { landing, passenger: passenger.id })];
  });
}

/** Those of some passengers of stopped carriers that can live where they would get out. */
export function survivors(game: Game, stranded: readonly number[]): number[] {
  const { board } = game;
  return stranded.filter((id) => {
    const { design, carrier } = game.unit(id);
    const hex = carrier === undefined ? undefined : game.units.get(carrier)?.position?.hex;
    return hex !== undefined && !board.terrain.fire[hex] && deploymentElevation(board, design, hex) !== undefined;
  });
}
