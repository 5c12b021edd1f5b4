import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packaged, readText, writeWhole } from '../files/disk.ts';
import { cacheFolder } from '../files/folders.ts';
import { checkHeader } from '../files/json-lines.ts';
import type { Design, Listing } from '../game/design.ts';
import { HexlanceError } from '../game/errors.ts';
import { listing } from '../wire/unit-schema.ts';
import { validateJson } from '../wire/validate.ts';

const KIND = { format: 'hexlance-roster', version: 1 };
const MOST_BYTES = 256 * 2 ** 20;
const NAME = /^\{"design":\{"name":("(?:[^"\\]|\\.)*")/;

export const SHIPPED_ROSTER = packaged('roster/designs.jsonl');

export function importedRoster(): string {
  return join(cacheFolder(), 'roster.jsonl');
}

export function writeRoster(
  path: string,
  listings: readonly Listing[],
  origin: { source: string; generatedBy: string },
): void {
  const sorted = listings.toSorted((a, b) => (a.design.name < b.design.name ? -1 : 1));
  writeWhole(path, [{ ...KIND, ...origin }, ...sorted].map((line) => `${JSON.stringify(line)}\n`).join(''));
}

/** One roster file. A design is parsed only when it is wanted. */
class Shelf {
  readonly #path: string;
  readonly #lines = new Map<string, string | Listing>();

  constructor(path: string) {
    this.#path = path;
    const [header, ...lines] = readText(path, 'roster', MOST_BYTES).split('\n');
    checkHeader(path, validateJson(z.unknown(), header, `The roster ${path}`), KIND);
    for (const line of lines) {
      const name = NAME.exec(line)?.[1];
      if (name) this.#lines.set(JSON.parse(name).toLowerCase(), line);
    }
  }

  get(name: string): Listing | undefined {
    const line = this.#lines.get(name);
    if (typeof line !== 'string') return line;
    const parsed = validateJson(listing, line, `The roster entry for ${name} in ${this.#path}`);
    this.#lines.set(name, parsed);
    return parsed;
  }

  all(): Listing[] {
    return [...this.#lines.keys()].flatMap((name) => this.get(name) ?? []);
  }
}

/** Stat sheets by name: ours first, then those imported from the user's MegaMek. */
export class Roster {
  readonly #paths: string[];
  readonly #shelves: Shelf[] = [];

  constructor(paths: string[] = [SHIPPED_ROSTER, importedRoster()]) {
    this.#paths = paths.filter(existsSync);
  }

  design(name: string): Design {
    const key = name.toLowerCase();
    for (const index of this.#paths.keys()) {
      const found = this.#shelf(index).get(key) ?? this.#shelf(index).get(`${key} (standard)`);
      if (found) return found.design;
    }
    throw new HexlanceError(
      `Unknown unit "${name}". "hexlance roster list" shows the arena's designs, and "hexlance roster import" adds your MegaMek's`,
    );
  }

  listings(): Listing[] {
    const all = this.#paths.flatMap((_, index) => this.#shelf(index).all());
    return [...new Map(all.toReversed().map((entry) => [entry.design.name, entry])).values()].sort((a, b) =>
      a.design.name < b.design.name ? -1 : 1,
    );
  }

  #shelf(index: number): Shelf {
    this.#shelves[index] ??= new Shelf(this.#paths[index]);
    return this.#shelves[index];
  }
}
