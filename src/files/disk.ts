import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { HexlanceError, messageOf } from '../game/errors.ts';
import { LIMITS } from '../game/limits.ts';
import { validateJson } from '../wire/validate.ts';
import { checkHeader } from './json-lines.ts';

/** A path inside this package, wherever it is installed. */
export function packaged(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(packaged('package.json'), 'utf8')).version;

/** A user's UTF-8 file. `what` names its kind in errors, as in "scenario". */
export function readText(path: string, what: string, maxBytes: number = LIMITS.fileBytes): string {
  try {
    if (statSync(path).size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 2 ** 20} MiB`);
    const text = new TextDecoder().decode(readFileSync(path));
    if (text.includes('\0')) throw new Error('it is not UTF-8 text');
    return text;
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new HexlanceError(`Cannot read the ${what} ${path}: ${missing ? 'no such file' : messageOf(error)}`);
  }
}

/** A reader sees the whole file or none of it, even if we are killed. */
export function writeWhole(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.part`;
  writeFileSync(draft, text);
  renameSync(draft, path);
}

export function writeJson(path: string, value: unknown): void {
  writeWhole(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** A JSON file that we wrote, checked for its kind and version. */
export function readVersioned<T>(path: string, kind: { format: string; version: number }): T {
  const value = validateJson(z.unknown(), readText(path, 'file', Infinity), path);
  checkHeader(path, value, kind);
  return value as T;
}
