// Other people's bots, as JavaScript modules. A plan or a queued job names one only by its digest, and holds no
// path, so a process runs no code but what its own command line gave it.
import { createHash } from 'node:crypto';
import { basename, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../bot/decision.ts';
import { packaged, readText } from '../files/disk.ts';
import { HexlanceError, messageOf } from '../game/errors.ts';
import { order } from '../wire/message-schema.ts';
import { validate } from '../wire/validate.ts';

/** What a bot's module exports by default. It is called once for each seat of each game. */
export type BotFactory = (seed: number) => Bot;

export interface BotModule {
  type: 'module';
  name: string;
  digest: string;
}

const EXAMPLE = 'example';
const offered = new Map<string, BotModule>();
const factories = new Map<string, BotFactory>();

export function namesModule(text: string): boolean {
  return text.trim().toLowerCase() === EXAMPLE || /\.[cm]?[jt]s$/i.test(text.trim());
}

function pathOf(source: string): string {
  return source.trim().toLowerCase() === EXAMPLE ? packaged('dist/examples/brawler.js') : resolve(source.trim());
}

/** Notes a module that the user has named, and does not yet run it. */
export function offerModule(source: string): BotModule {
  const path = pathOf(source);
  const known = offered.get(path);
  if (known) return known;
  const digest = createHash('sha256').update(readText(path, 'bot')).digest('hex').slice(0, 16);
  const module: BotModule = { type: 'module', name: basename(path, extname(path)), digest };
  offered.set(path, module);
  return module;
}

export function offeredModules(): string[] {
  return [...offered.keys()];
}

export async function loadModules(sources: readonly string[]): Promise<void> {
  for (const source of sources) {
    const { digest } = offerModule(source);
    if (factories.has(digest)) continue;
    try {
      const { default: factory } = await import(pathToFileURL(pathOf(source)).href);
      if (typeof factory !== 'function' || typeof factory(0)?.decide !== 'function')
        throw new Error('its default export must be a function that gives an object with a "decide" method');
      factories.set(digest, factory);
    } catch (error) {
      throw new HexlanceError(`Cannot load the bot ${source}: ${messageOf(error)}`);
    }
  }
}

/** Its orders are checked as if they had come over the wire, so that a malformed one is its own fault. */
export function botFrom({ name, digest }: BotModule, seed: number): Bot {
  const bot = factories.get(digest)?.(seed);
  if (!bot)
    throw new HexlanceError(
      `This process was not started with the bot ${name} (${digest}). Give a worker its file with --bot`,
    );
  const decide: Bot['decide'] = (...turn) => {
    const decision = bot.decide(...turn);
    return decision && { ...decision, order: validate(order, decision.order, `An order of ${name}`) };
  };
  return { name, decide, hear: bot.hear?.bind(bot) };
}
