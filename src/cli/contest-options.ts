// The options that say who plays whom, and where.

import type { Command } from 'commander';
import { Option } from 'commander';
import { ROUND_LIMIT } from '../arena/arena.ts';
import type { EffortName } from '../bot/effort.ts';
import { EFFORT_NAMES } from '../bot/effort.ts';
import { loadModules, namesModule } from '../lab/bot-module.ts';
import type { Contestant, Engine } from '../lab/contestant.ts';
import { parseContestant } from '../lab/contestant.ts';
import { findInstall } from '../megamek/install.ts';
import type { BotOptions } from './bot-options.ts';
import { playerOf, withBotOptions } from './bot-options.ts';
import type { Common } from './options.ts';
import { engineOption, jsonOption, megaMekOption, outOption, whole } from './options.ts';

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
      'princess, princess:PRESET, caspar (on releases that have it), sparring, random, a difficulty, a weight file, example, or a .js file that exports a bot (default: princess on MegaMek, else sparring)',
    )
    .addOption(
      new Option('--opponent-effort <level>', "for a weight file's bot (default: the same as ours)").choices(
        EFFORT_NAMES,
      ),
    )
    .option('--withdrawal', "switch Princess's forced withdrawal on")
    .addOption(megaMekOption())
    .addOption(jsonOption())
    .hook('preAction', async (asked) => {
      const { opponent = '' } = asked.opts<OpponentOptions>();
      if (namesModule(opponent)) await loadModules([opponent]);
    });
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
  const needed = /^(princess|caspar)/i.test(options.opponent ?? '') ? 'megamek' : undefined;
  const engine = options.engine ?? needed ?? usual ?? (install ? 'megamek' : 'arena');
  const opponent = options.opponent ?? (engine === 'megamek' ? 'princess' : 'sparring');
  const theirs = parseContestant(opponent, options.opponentEffort ?? options.effort, options.withdrawal ?? false);
  return { engine, install, ours: { type: 'hexlance', ...playerOf(options) }, theirs };
}
