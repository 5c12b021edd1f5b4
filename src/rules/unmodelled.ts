import type { Design } from '../game/design.ts';

/** Equipment that changes nothing in a fight by daylight under the standard rules. */
const INERT =
  /probe|searchlight|cargo|communications| kit\b|hitch|lift hoist|sealing|sensors|recon camera|manipulators|weapon mount|life support|cutting torch|a-pods/i;

/** Equipment and construction that would change the fight, and that our rules leave out. */
export function unmodelledGear({ parts, specials }: Design): string[] {
  const gear = parts.flatMap(({ kind, name }) => (kind === 'other' && name && !INERT.test(name) ? [name] : []));
  return [...new Set([...gear, ...specials])];
}

/** A Mek on boosters cannot turn in the air, and our jumps steer by turning, so it keeps to the ground. */
export function hasJumpBoosters({ type, parts }: Design): boolean {
  return type === 'mek' && parts.some(({ name }) => name?.includes('Jump Booster'));
}

/** Weapons that have only rules of their own, and so are never fired. */
export function unusedWeapons({ weapons, parts }: Design): string[] {
  const defensive = new Set(parts.filter(({ kind }) => kind === 'anti_missile').map(({ mount }) => mount));
  const unused = weapons.filter(
    ({ mount, loads }) => !defensive.has(mount) && loads.every(({ damage }) => damage.type === 'special'),
  );
  return [...new Set(unused.map(({ name }) => name))];
}
