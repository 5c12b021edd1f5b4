import { rough, signed, tellingColumns } from '../viewer/terms.ts';
import type { Choice, DecisionView } from '../viewer/views.ts';
import { percent, plain, table } from './output.ts';

export interface Explained extends DecisionView {
  /** Dropped on a first look, and scored in full only now. */
  screened: Choice[];
}

const SIDE_BY_SIDE = 4;
const TERMS_TOLD = 3;

function choiceLine(decision: DecisionView, choice: Choice, rank: number): string {
  const [chosen] = decision.menu;
  const gaps = tellingColumns(decision, [chosen, choice])
    .filter((column) => choice.points[column] !== chosen.points[column])
    .slice(0, TERMS_TOLD)
    .map((column) => `${decision.columns[column].name} ${signed(choice.points[column] - chosen.points[column])}`);
  const figures = [choice.score, choice.score - chosen.score].map((points) => signed(points).padStart(9)).join('');
  return `${String(rank + 1).padStart(5)}${figures}  ${choice.text}${gaps.length > 0 ? `  (${gaps.join(', ')})` : ''}`;
}

function menuLines(decision: Explained): string[] {
  const { menu, screened, columns, weighed } = decision;
  if (menu.length === 0) return [];
  const compared = menu.slice(0, SIDE_BY_SIDE);
  const rows = tellingColumns(decision, compared).map((column) => [
    columns[column].name,
    rough(columns[column].weight),
    ...compared.map(({ points, values }) => `${signed(points[column])} (${rough(values[column])})`),
  ]);
  return [
    table(
      ['Feature', 'Weight', ...compared.map((_, rank) => `${rank + 1}: points (value)`)],
      [...rows, ['Score', '', ...compared.map(({ score }) => signed(score))]],
    ),
    `The finalists, of ${weighed} orders weighed:`,
    ' Rank    Score   Margin  Order, and where it differs most from the chosen one',
    ...menu.map((choice, rank) => choiceLine(decision, choice, rank)),
    ...(screened.length > 0 ? ['Dropped on a first look, and scored in full only now:'] : []),
    ...screened.map((choice, rank) => choiceLine(decision, choice, menu.length + rank)),
  ];
}

export function explainedText(decision: Explained): string {
  const {
    round,
    phase,
    unit,
    text,
    outcome = 'answered',
    notice,
    force,
    committed,
    refusals,
    allocation = [],
  } = decision;
  const scores = Object.entries(force?.scores ?? {}).map(([tactic, score]) => `${tactic} ${score.toFixed(2)}`);
  const shares = allocation
    .filter((share) => share.unit === unit?.id && share.targets.length > 0)
    .map(
      ({ weapon, targets }) =>
        `weapon ${weapon}: ${targets.map(({ target, share }) => `${percent(share, 0)} at ${target}`).join(', ')}`,
    );
  return [
    `Round ${round}, ${phase}, unit ${unit?.id} ${unit?.name}: ${text}${outcome === 'answered' ? '' : ` [${outcome}]`}`,
    ...(notice ? [notice] : []),
    ...(force ? [`Tactic:    ${force.tactic} (${scores.join(', ')})`] : []),
    ...(committed ? [`Committed: ${committed.length > 0 ? `units ${committed.join(', ')}` : 'no enemy'}`] : []),
    ...shares.map((share) => `Allocated: ${share}`),
    ...refusals.map((refusal) => `Refused:   ${refusal.order} (${refusal.reason}: ${refusal.text})`),
    ...menuLines(decision),
  ].join('\n');
}

/** A name stays in its cell, and a spreadsheet does not take it for a formula or a quotation. */
function cell(value: string | number | null | undefined): string {
  return typeof value === 'string'
    ? plain(value)
        .replaceAll('\n', ' ')
        .replace(/^\s*[=+\-@"]/, "'$&")
    : String(value ?? '');
}

/** One row for each candidate. A cell is empty where a feature does not apply, or belongs to another phase. */
export function explainedTsv(decisions: Explained[]): string {
  const features = [...new Set(decisions.flatMap(({ columns }) => columns.map(({ name }) => name)))];
  const rows = decisions.flatMap(({ round, phase, unit, menu, screened, columns }) => {
    const places = features.map((feature) => columns.findIndex(({ name }) => name === feature));
    return [...menu, ...screened].map(({ text, score, values }, rank) => {
      const stage = rank === 0 ? 'chosen' : rank < menu.length ? 'finalist' : 'screened';
      return [round, phase, unit?.id, unit?.name, stage, text, score, ...places.map((place) => values[place])];
    });
  });
  const head = ['round', 'phase', 'unit', 'design', 'stage', 'order', 'score', ...features];
  return [head, ...rows].map((row) => `${row.map(cell).join('\t')}\n`).join('');
}
