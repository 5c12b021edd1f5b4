// Options that several commands share.
import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { ROUND_LIMIT } from '../arena/arena.ts';
import { EFFORT_NAMES, type EffortName } from '../bot/effort.ts';
import { DEFAULT_WEIGHTS, readWeights } from '../files/weights-file.ts';
import { HexlanceError } from '../game/errors.ts';
import { type Contestant, ENGINES, type Engine, parseContestant } from '../lab/contestant.ts';
import { RESULT } from '../lab/game-report.ts';
import { findInstall } from '../megamek/install.ts';
import { GAME_RECORD, type Player } from '../seat/run-log.ts';
import type { Address } from '../wire/tcp.ts';

export const MEGAMEK_PORT = 2346;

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
  const match = /^\[?(.+?)\]?:(\d+)$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError('Give HOST:PORT.');
  return { host: match[1], port: portNumber(match[2]) };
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

export interface BotOptions {
  weights: string;
  effort: EffortName;
}

export function withBotOptions(command: Command): Command {
  return command
    .option('--weights <file>', 'a weight file, or the name of one of ours', DEFAULT_WEIGHTS)
    .addOption(
      new Option('--effort <level>', 'how much work a decision may take').choices(EFFORT_NAMES).default('normal'),
    );
}

export function playerOf({ weights, effort }: BotOptions): Player {
  return { weights: readWeights(weights), effort };
}

export interface OpponentOptions extends BotOptions, Common {
  engine?: Engine;
  opponent?: string;
  opponentEffort?: EffortName;
  withdrawal?: boolean;
}

export function withOpponentOptions(command: Command, engineHelp?: string): Command {
  return withBotOptions(command)
    .addOption(engineOption(engineHelp))
    .option(
      '--opponent <who>',
      'princess, princess:PRESET, sparring, random or a weight file (default: princess on MegaMek, else sparring)',
    )
    .addOption(
      new Option('--opponent-effort <level>', "for a weight file's bot (default: the same as ours)").choices(
        EFFORT_NAMES,
      ),
    )
    .option('--withdrawal', "switch Princess's forced withdrawal on")
    .addOption(megaMekOption())
    .addOption(jsonOption());
}

export interface ContestOptions extends OpponentOptions {
  rounds: number;
}

export function withContestOptions(command: Command): Command {
  return withOpponentOptions(command)
    .option('--rounds <n>', 'a game not over by then is a draw', whole(1, 10_000), ROUND_LIMIT)
    .addOption(outOption());
}

export interface Contest {
  engine: Engine;
  install?: string;
  ours: Contestant;
  theirs: Contestant;
}

/** Princess needs MegaMek. For any other opponent the engine is `usual`, or else MegaMek if there is one. */
export function contestOf(options: OpponentOptions, usual?: Engine): Contest {
  const install = findInstall(options.megamek);
  const needed = /^princess/i.test(options.opponent ?? '') ? 'megamek' : undefined;
  const engine = options.engine ?? needed ?? usual ?? (install ? 'megamek' : 'arena');
  const opponent = options.opponent ?? (engine === 'megamek' ? 'princess' : 'sparring');
  const theirs = parseContestant(opponent, options.opponentEffort ?? options.effort, options.withdrawal ?? false);
  return { engine, install, ours: { type: 'hexlance', ...playerOf(options) }, theirs };
}

/** The folder given with --out, or a new one named for the time and the command. */
export function runFolder({ out }: Common, command: string): string {
  if (out === undefined) {
    mkdirSync('runs', { recursive: true });
    return mkdtempSync(join('runs', `${new Date().toISOString().slice(0, 19).replace(/\D/g, '')}-${command}-`));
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
