import { best, sum, upTo } from '../game/collections.ts';
import { type Design, isTroops, type Listing } from '../game/design.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Random } from '../game/random.ts';
import type { Edge, Faction, Scenario } from '../game/scenario.ts';
import { type Era, eraOf } from './pool.ts';

export const MIXES = ['meks', 'vehicles', 'mixed'] as const;
export type Mix = (typeof MIXES)[number];

export interface Recipe {
  /** The scenarios take these in turn. */
  eras: readonly Era[];
  /** Units a side. */
  size: number;
  mix: Mix;
  /** The first faction's battle value over the second's. Absent for mirrored forces. */
  bvRatio?: number;
}

/** A mapsheet for a scenario, by the name that the scenario gives it. */
export type DrawSheet = (random: Random) => string;

type Role = 'mek' | 'vehicle' | 'troops';

const MIXED: Role[] = ['mek', 'vehicle', 'troops', 'mek'];
const BV_TOLERANCE = 0.02;
const ATTEMPTS = 40;
const SWAPS = 300;

function roleOf(design: Design): Role {
  return isTroops(design) ? 'troops' : design.type === 'mek' ? 'mek' : 'vehicle';
}

/** One scenario of a suite: two forces facing each other across one to four mapsheets. */
export function generateScenario(
  name: string,
  index: number,
  recipe: Recipe,
  pool: readonly Listing[],
  drawSheet: DrawSheet,
  random: Random,
): Scenario {
  const era = recipe.eras[index % recipe.eras.length];
  const inEra = pool.filter((listing) => eraOf(listing) === era).map(({ design }) => design);
  const shelves = upTo(recipe.size).map((place) => {
    const role: Role = recipe.mix === 'mixed' ? MIXED[place % MIXED.length] : recipe.mix === 'meks' ? 'mek' : 'vehicle';
    const shelf = inEra.filter((design) => roleOf(design) === role);
    if (shelf.length === 0)
      throw new HexlanceError(
        `The pool has no ${role} designs of the ${era} era. "hexlance roster import" adds your MegaMek's`,
      );
    return shelf;
  });
  const [first, second] = forces(shelves, recipe.bvRatio, random);
  const [columns, rows] = recipe.size <= 2 ? [1, 1] : recipe.size <= 6 ? [2, 1] : [2, 2];
  const [near, far]: Edge[] = rows === 1 && columns === 2 ? ['W', 'E'] : ['S', 'N'];
  return {
    name: `${name} (${era})`,
    columns,
    rows,
    sheets: upTo(columns * rows).map(() => ({ name: drawSheet(random), rotated: false })),
    random: { width: 16, height: 17, folders: [] },
    factions: [faction('Blue', 1, near, first), faction('Red', 2, far, second)],
    extras: [],
    ...(recipe.bvRatio !== undefined && recipe.bvRatio !== 1 && { handicap: true }),
  };
}

function faction(name: string, team: number, edge: Edge, designs: Design[]): Faction {
  const units = designs.map((design, index) => ({
    design: design.name,
    pilot: `${name} ${index + 1}`,
    gunnery: 4,
    piloting: 5,
    extras: [],
  }));
  return { name, team, edge, units };
}

/** Draws the second force, and then changes the first one unit at a time until its value is near enough. */
function forces(shelves: Design[][], ratio: number | undefined, random: Random): [Design[], Design[]] {
  const draw = (): Design[] => shelves.map((shelf) => random.pick(shelf));
  const value = (force: Design[]): number => sum(force, ({ battleValue }) => battleValue);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const second = draw();
    if (ratio === undefined) return [second, second];
    const miss = (force: Design[]): number => Math.abs(value(force) / value(second) / ratio - 1);
    let first = draw();
    for (let swap = 0; swap < SWAPS && miss(first) > BV_TOLERANCE; swap++) {
      const place = random.below(shelves.length);
      first = best([first, first.with(place, random.pick(shelves[place]))], (force) => -miss(force)) ?? first;
    }
    if (miss(first) <= BV_TOLERANCE) return [first, second];
  }
  throw new HexlanceError(`No two forces from this pool have a battle value ratio of ${ratio}`);
}
