import { type Design, isTroops, type Listing } from '../game/design.ts';

/** The years in which each era's designs first appeared. */
export const ERAS = {
  'succession-wars': [0, 3049],
  'clan-invasion': [3050, 3067],
  jihad: [3068, 3085],
} as const;
export type Era = keyof typeof ERAS;

/** No figure marks a vehicle as built for something other than fighting, so these go by name. */
const UTILITY = /coolant|\bmash\b|engineering|\bhq\b|ambulance|recovery|bridgelayer|minesweeper/i;
const DRIVEN = new Set(['tracked', 'wheeled', 'hover']);

/** Whether a design may be drawn for a generated scenario. */
export function isInPool({ design, canon, valid, military }: Listing): boolean {
  if (!canon || !valid || !military || design.battleValue <= 0) return false;
  // A scenario file has no way to write these.
  if (/[,=]/.test(design.name)) return false;
  if (isTroops(design))
    return (
      design.type !== 'crew' &&
      design.walk > 0 &&
      armedWith(design) > 0 &&
      !['vtol', 'naval', 'other'].includes(design.motion)
    );
  const mek = design.type === 'mek' && (design.motion === 'biped' || design.motion === 'quad');
  const vehicle =
    design.type === 'vehicle' && DRIVEN.has(design.motion) && design.walk > 0 && !UTILITY.test(design.name);
  return (mek || vehicle) && design.tons >= 20 && design.tons <= 100 && armedWith(design) >= 2;
}

function armedWith({ weapons }: Design): number {
  return weapons.filter(({ loads }) => loads.some(({ damage }) => damage.type !== 'special')).length;
}

/** The Clans' older designs reached the Inner Sphere only with the invasion. */
export function eraOf({ year, clan }: Listing): Era | undefined {
  const seen = clan ? Math.max(year, ERAS['clan-invasion'][0]) : year;
  return (Object.keys(ERAS) as Era[]).find((era) => seen >= ERAS[era][0] && seen <= ERAS[era][1]);
}
