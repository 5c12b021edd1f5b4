import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { playInArena } from '../../src/lab/arena-match.ts';
import { Run } from '../../src/viewer/run.ts';
import { serveRun } from '../../src/viewer/server.ts';
import { scratch } from './cli.ts';
import { fixtureOf, roster } from './games.ts';

export const FORCE = ['Marauder MAD-3R', 'Von Luckner Heavy Tank VNL-K65N', 'Foot Platoon (SRM)'];

/** Plays a short arena game, and gives its folder. */
export function recordedGame(options = {}) {
  const folder = scratch();
  playInArena(fixtureOf(FORCE, ['Zeus ZEU-6S', 'Hunchback HBK-4G'], { roundLimit: 5, ...options }), roster, { folder });
  return folder;
}

export function linesOf(folder, file) {
  return readFileSync(join(folder, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function rewrite(folder, file, change) {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
}

/** Gives a player or a design another name, all through a record. */
export function rename(folder, from, to) {
  rewrite(folder, 'game.jsonl', (text) => text.replaceAll(JSON.stringify(from), () => JSON.stringify(to)));
}

/** Serves a run until the test ends. */
export async function served(folder) {
  const viewer = await serveRun(new Run(folder), 0);
  onTestFinished(viewer.close);
  return viewer.url;
}
