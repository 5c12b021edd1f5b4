import { type Command, Option } from 'commander';
import { SCORED_PHASES, type ScoredPhase } from '../bot/features/basis.ts';
import { HexlanceError } from '../game/errors.ts';
import type { Debriefs } from '../viewer/debriefs.ts';
import { Run } from '../viewer/run.ts';
import type { DecisionView } from '../viewer/views.ts';
import { type Explained, explainedText, explainedTsv } from './decision-text.ts';
import { type Common, jsonOption, oneOf, whole } from './options.ts';
import { emit, say } from './output.ts';

interface Options extends Common {
  round: number;
  unit: string;
  phase?: ScoredPhase;
  game?: string;
  tsv?: boolean;
}

function gameOf(path: string, { game }: Options): Debriefs {
  const run = new Run(path);
  const { records, arm } = run.view;
  if (game === undefined && (arm || records.length > 1))
    throw new HexlanceError(`${path} holds several games. Name one with --game, such as ${records[0] ?? '00001a'}`);
  return run.game(game ?? records[0]);
}

/** A number is a unit's id. Anything else is its name, or a part of that. */
function decisionsOf(game: Debriefs, { round, unit: wanted, phase }: Options): DecisionView[] {
  const { turns, steps } = game.recording;
  const inRound = [...turns.entries()].filter(
    ([, turn]) => turn.round === round && turn.phase === (phase ?? turn.phase),
  );
  const actors = new Set(inRound.map(([, { order }]) => order.unit));
  const sheets = steps.flatMap(({ message }) => (message.type === 'update' ? message.sheets : []));
  const names = [
    ...new Map(sheets.filter(({ unit }) => actors.has(unit)).map(({ unit, design }) => [unit, design.name])),
  ];
  const when = `round ${round}${phase ? `'s ${phase} phase` : ''}`;
  if (names.length === 0)
    throw new HexlanceError(`We made no decision in ${when}. The last was in round ${turns.at(-1)?.round ?? 0}`);
  const word = wanted.trim().toLowerCase();
  const found = names.filter(([id, name]) =>
    /^\d+$/.test(word) ? id === Number(word) : name.toLowerCase().includes(word),
  );
  if (found.length !== 1) {
    const listed = (found.length > 1 ? found : names).map(([id, name]) => `${id} (${name})`).join(', ');
    throw new HexlanceError(`--unit ${wanted}: in ${when}, give one of ${listed}`);
  }
  return inRound.filter(([, { order }]) => order.unit === found[0][0]).map(([turn]) => game.decision(turn));
}

export function register(program: Command): void {
  program
    .command('explain')
    .description('print the whole menu behind the orders that a unit was given in one round')
    .argument('<run>', 'the folder of a game or an arm, or a record')
    .requiredOption('--round <n>', 'deployment is in round 0', whole(0, 10_000))
    .requiredOption('--unit <unit>', 'its id, or a part of its name')
    .option('--phase <phase>', `only one of ${SCORED_PHASES.join(', ')}`, oneOf(SCORED_PHASES))
    .option('--game <id>', 'in an arm or a hosted game, such as 00003b or seat-1')
    .addOption(new Option('--tsv', 'every candidate with every column, separated by tabs').conflicts('json'))
    .addOption(jsonOption())
    .action((path: string, options: Options) => {
      const game = gameOf(path, options);
      const decisions = decisionsOf(game, options).map(
        (view): Explained => ({ ...view, screened: game.screenedOut(view) }),
      );
      if (options.tsv) {
        for (const { phase, notice } of decisions) if (notice) say(`${phase}: ${notice}`);
        process.stdout.write(explainedTsv(decisions));
      } else {
        emit(
          options,
          { decisions },
          options.json ? `${decisions.length} decisions` : decisions.map(explainedText).join('\n\n'),
        );
      }
    });
}
