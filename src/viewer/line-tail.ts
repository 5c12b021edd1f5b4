import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { checkHeader } from '../files/json-lines.ts';
import { HexlanceError } from '../game/errors.ts';

const NEWLINE = 10;

export interface Line {
  number: number;
  text: string;
  /** Undefined if the text is not JSON. */
  value: unknown;
}

/** A versioned JSON Lines file that may still be growing, or not yet be there. */
export class LineTail {
  readonly path: string;
  header?: unknown;
  readonly #kind: { format: string; version: number };
  #offset = 0;
  #lines = 0;

  constructor(path: string, kind: { format: string; version: number }) {
    this.path = path;
    this.#kind = kind;
  }

  /** The whole entries written since the last call. Half of one is left for the next. */
  *read(): Generator<Line> {
    const bytes = this.#unread();
    for (let start = 0; start < bytes.length; ) {
      const newline = bytes.indexOf(NEWLINE, start);
      const end = newline < 0 ? bytes.length : newline + 1;
      const text = bytes.toString('utf8', start, end).trim();
      let value: unknown;
      try {
        value = JSON.parse(text);
      } catch {
        if (newline < 0) return;
      }
      if (text !== '' && !this.header) checkHeader(this.path, value, this.#kind);
      this.#offset += end - start;
      this.#lines++;
      start = end;
      if (text === '') continue;
      if (this.header) yield { number: this.#lines, text, value };
      else this.header = value;
    }
  }

  #unread(): Buffer {
    const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
    if (size < this.#offset) throw new HexlanceError(`${this.path} has been removed or written over`);
    const bytes = Buffer.allocUnsafe(size - this.#offset);
    if (bytes.length === 0) return bytes;
    const file = openSync(this.path, 'r');
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, this.#offset));
    } finally {
      closeSync(file);
    }
  }
}
