// Options that several commands share.

import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { HexlanceError, messageOf } from '../game/errors.ts';
import { ENGINES } from '../lab/contestant.ts';
import { RESULT } from '../lab/game-report.ts';
import { GAME_RECORD } from '../seat/run-log.ts';
import type { Address } from '../wire/tcp.ts';
import { parseAddress } from '../wire/tcp.ts';

export const MEGAMEK_PORT = 2346;
export const RUNS = 'runs';

export function whole(low: number, high: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== '' && Number.isInteger(value) && value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  };
}

export function decimal(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new InvalidArgumentError('Give a number.');
  return Number(text);
}

export function listOf<T>(parse: (text: string) => T): (text: string) => T[] {
  return (text) => text.split(',').map((item) => parse(item.trim()));
}

export function oneOf<T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((known) => known === text.toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`Give one of ${choices.join(', ')}.`);
    return choice;
  };
}

export const portNumber = whole(0, 65535);
export const seedNumber = whole(0, 2 ** 31 - 1);

export function hostAndPort(text: string): Address {
  try {
    return parseAddress(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export function freshSeed(): number {
  return randomInt(2 ** 31);
}

export interface Common {
  json?: boolean;
  megamek?: string;
  out?: string;
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON document, and all else to standard error');
export const megaMekOption = (): Option =>
  new Option('--megamek <dir>', 'a MegaMek install (default: MEGAMEK_HOME, then the cache)');
export const outOption = (): Option =>
  new Option('--out <dir>', 'where the logs and the result go (default: a new folder in runs/)');
export const engineOption = (help = 'the referee (default: megamek if one is found, else arena)'): Option =>
  new Option('--engine <engine>', help).choices(ENGINES);

/** The folder given with --out, or a new one named for the time and the command. */
export function runFolder({ out }: Common, command: string): string {
  if (out === undefined) {
    mkdirSync(RUNS, { recursive: true });
    return mkdtempSync(join(RUNS, `${new Date().toISOString().slice(0, 19).replace(/\D/g, '')}-${command}-`));
  }
  return out;
}

/** As `runFolder`, but it will not write over an earlier game. */
export function gameFolder(options: Common, command: string): string {
  const folder = runFolder(options, command);
  if ([GAME_RECORD.file, RESULT.file].some((file) => existsSync(join(folder, file)))) {
    throw new HexlanceError(`${folder} already holds a game. Give another --out`);
  }
  return folder;
}
