import type { Bot } from '../bot/decision.ts';
import { atDifficulty, DIFFICULTIES } from '../bot/difficulty.ts';
import type { EffortName } from '../bot/effort.ts';
import { Hexlance } from '../bot/hexlance.ts';
import { RandomBot } from '../bot/opponents/random.ts';
import { Sparring } from '../bot/opponents/sparring.ts';
import { readWeights } from '../files/weights-file.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Player } from '../seat/run-log.ts';
import type { BotModule } from './bot-module.ts';
import { botFrom, namesModule, offerModule } from './bot-module.ts';

export const ENGINES = ['arena', 'megamek'] as const;
export type Engine = (typeof ENGINES)[number];

/** Who plays a side. It is plain data, so that it can be saved with an arm and sent to a worker. */
export type Contestant =
  | ({ type: 'hexlance' } & Player)
  | { type: 'princess'; preset: string; forcedWithdrawal: boolean; caspar?: boolean }
  | { type: 'sparring' }
  | { type: 'random' }
  | BotModule;

/** "princess" or "caspar", either with ":PRESET", "sparring", "random", a difficulty, a bot's module, or a weight file. */
export function parseContestant(text: string, effort: EffortName, forcedWithdrawal: boolean): Contestant {
  const princess = /^(princess|caspar)(?::(.+))?$/i.exec(text.trim());
  if (princess)
    return {
      type: 'princess',
      preset: princess[2]?.trim() ?? 'DEFAULT',
      forcedWithdrawal,
      ...(princess[1].toLowerCase() === 'caspar' && { caspar: true }),
    };
  const name = text.trim().toLowerCase();
  if (name === 'sparring' || name === 'random') return { type: name };
  if (namesModule(text)) return offerModule(text);
  const level = DIFFICULTIES.find((difficulty) => difficulty === name);
  return { type: 'hexlance', weights: level ? atDifficulty(readWeights(), level) : readWeights(text), effort };
}

export function nameOf(contestant: Contestant): string {
  if (contestant.type === 'module') return contestant.name;
  if (contestant.type !== 'princess') return botOf(contestant, 0).name;
  return `${contestant.caspar ? 'CASPAR' : 'Princess'} (${contestant.preset}, forced withdrawal ${contestant.forcedWithdrawal ? 'on' : 'off'})`;
}

export function botOf(contestant: Contestant, seed: number): Bot {
  switch (contestant.type) {
    case 'hexlance':
      return new Hexlance(contestant.weights, contestant.effort, contestant.instructions);
    case 'sparring':
      return new Sparring(seed);
    case 'random':
      return new RandomBot(seed);
    case 'module':
      return botFrom(contestant, seed);
    default:
      throw new HexlanceError('Princess plays only on MegaMek: use --engine megamek, or the opponent "sparring"');
  }
}
