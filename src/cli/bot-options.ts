// The options that set up our bot.

import type { Command } from 'commander';
import { Option } from 'commander';
import type { CardinalEdge, Instructions } from '../bot/behavior.ts';
import { CARDINAL_EDGES, DEFAULT_BEHAVIOR, findPreset, STOCK_PRESETS } from '../bot/behavior.ts';
import type { Difficulty } from '../bot/difficulty.ts';
import { atDifficulty, DIFFICULTIES } from '../bot/difficulty.ts';
import type { EffortName } from '../bot/effort.ts';
import { EFFORT_NAMES } from '../bot/effort.ts';
import { findPath } from '../files/battle.ts';
import { readBehaviors } from '../files/behavior-file.ts';
import { DEFAULT_WEIGHTS, readWeights } from '../files/weights-file.ts';
import { HexlanceError } from '../game/errors.ts';
import { findInstall } from '../megamek/install.ts';
import type { Player } from '../seat/run-log.ts';
import { oneOf } from './options.ts';

export interface BotOptions {
  weights: string;
  effort: EffortName;
  difficulty: Difficulty;
  behavior?: string;
  behaviorFile?: string;
  forcedWithdrawal?: boolean;
  retreatEdge?: CardinalEdge;
  destinationEdge?: CardinalEdge;
  megamek?: string;
}

export function withBotOptions(command: Command): Command {
  const edges = CARDINAL_EDGES.join(', ');
  return command
    .option('--weights <file>', 'a weight file, or the name of one of ours', DEFAULT_WEIGHTS)
    .addOption(
      new Option('--effort <level>', 'how much work a decision may take').choices(EFFORT_NAMES).default('normal'),
    )
    .option('--difficulty <level>', `how well our bot plays: ${DIFFICULTIES.join(', ')}`, oneOf(DIFFICULTIES), 'elite')
    .option('--behavior <preset>', "one of Princess's presets, for our bot")
    .option('--behavior-file <file>', "where the presets are (default: MegaMek's mmconf/princessBehaviors.xml)")
    .option('--forced-withdrawal', 'our crippled units leave the board')
    .option('--no-forced-withdrawal', 'they fight on, whatever the preset says (the default with no preset)')
    .option('--retreat-edge <edge>', `where they leave: ${edges}`, oneOf(CARDINAL_EDGES))
    .option('--destination-edge <edge>', 'all our units make for this edge, and leave by it', oneOf(CARDINAL_EDGES));
}

/** `install` lends its presets to chat orders, even if no preset is asked for now. */
export function playerOf(options: BotOptions, install?: string): Player {
  const weights = atDifficulty(readWeights(options.weights), options.difficulty);
  return { weights, effort: options.effort, instructions: instructionsOf(options, install) };
}

function instructionsOf(options: BotOptions, install?: string): Instructions | undefined {
  const { behavior: name, forcedWithdrawal, retreatEdge, destinationEdge } = options;
  const lender = install ?? (name === undefined ? undefined : findInstall(options.megamek));
  const file = options.behaviorFile ?? (lender && findPath(lender, 'mmconf/princessBehaviors.xml'));
  if ([file, name, forcedWithdrawal, retreatEdge, destinationEdge].every((given) => given === undefined))
    return undefined;
  const read = file === undefined ? [] : readBehaviors(file);
  const presets = [
    ...read,
    ...STOCK_PRESETS.filter((stock) => !read.some((preset) => preset.name.toUpperCase() === stock.name)),
  ];
  const preset = name === undefined ? DEFAULT_BEHAVIOR : findPreset(presets, name);
  if (!preset)
    throw new HexlanceError(
      `There is no behavior "${name}". There are: ${presets.map((known) => known.name).join(', ')}`,
    );
  const behavior = {
    ...preset,
    forcedWithdrawal: forcedWithdrawal ?? preset.forcedWithdrawal,
    retreatEdge: retreatEdge ?? preset.retreatEdge,
    ...(destinationEdge && { destinationEdge, autoFlee: true }),
  };
  return { behavior, presets };
}
