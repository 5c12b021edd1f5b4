import { HexlanceError } from '../game/errors.ts';

/** The "key=value" lines of a file. Keys match in any letter case, and may repeat. */
export class Properties {
  readonly path: string;
  readonly #lines = new Map<string, { value: string; line: number }[]>();

  constructor(text: string, path: string) {
    this.path = path;
    for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
      const split = raw.indexOf('=');
      if (split < 0 || raw.trimStart().startsWith('#')) continue;
      const key = raw.slice(0, split).trim().toLowerCase();
      const entry = { value: raw.slice(split + 1).trim(), line: index + 1 };
      const known = this.#lines.get(key);
      if (known) known.push(entry);
      else this.#lines.set(key, [entry]);
    }
  }

  /** In lower case, in the order written. */
  keys(): string[] {
    return [...this.#lines.keys()];
  }

  all(key: string): string[] {
    return (this.#lines.get(key.toLowerCase()) ?? []).map(({ value }) => value).filter(Boolean);
  }

  one(key: string): string | undefined {
    const [value, ...others] = new Set(this.all(key));
    if (others.length > 0) throw this.fault(key, 'this key is given more than once, with different values');
    return value;
  }

  list(key: string): string[] {
    return (this.one(key) ?? '')
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  }

  whole(key: string, otherwise: number, low: number, high: number): number {
    const text = this.one(key);
    if (text === undefined) return otherwise;
    const value = Number(text);
    if (Number.isInteger(value) && value >= low && value <= high) return value;
    throw this.fault(key, `"${text}" is not a whole number from ${low} to ${high}`);
  }

  fault(key: string, problem: string): HexlanceError {
    return new HexlanceError(`${this.path}, line ${this.#lines.get(key.toLowerCase())?.at(-1)?.line}: ${problem}`);
  }
}
