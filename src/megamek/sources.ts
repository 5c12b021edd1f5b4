// The bridge's Java for one release. It is written once, in the names of 0.49.12, and renamed for the others.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packaged } from '../files/disk.ts';
import { PROTO } from '../wire/codec.ts';
import { javaProto } from './java-proto.ts';
import type { Adapter } from './releases.ts';

/** Old names to new. A member's name that ends in a star is a prefix. */
export interface Renames {
  classes: Record<string, string>;
  members: Record<string, string>;
}

const simple = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** Replaces whole names, the longest first, and in one pass, so that no new name is replaced again. */
function renamed(source: string, { classes, members }: Renames): string {
  const moved = Object.entries(classes);
  const names = new Map([
    ...moved,
    ...moved.map(([from, to]) => [simple(from), simple(to)] as const),
    ...Object.entries(members),
  ]);
  const patterns = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.(]/g, '\\$&').replace(/\w$/, '$&\\b').replace(/\*$/, ''));
  return source.replace(
    new RegExp(`\\b(?:${patterns.join('|')})`, 'g'),
    (name) => names.get(name) ?? names.get(`${name}*`) ?? name,
  );
}

/** Each file's text, by its name. */
export function bridgeSources({ layers }: Adapter): Map<string, string> {
  const folders = ['bridge/src', 'probes/src', ...layers.map((layer) => `bridge/releases/${layer}`)].map(packaged);
  const tables = folders
    .map((folder) => join(folder, 'renames.json'))
    .filter(existsSync)
    .map((file): Renames => JSON.parse(readFileSync(file, 'utf8')));
  const files = folders.flatMap(filesUnder).filter((file) => file.endsWith('.java'));
  return new Map([
    ['Proto.java', javaProto(PROTO)],
    ...files.map((file) => [basename(file), tables.reduce(renamed, readFileSync(file, 'utf8'))] as const),
  ]);
}

export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
}
