import type { VNode } from 'preact';
import { BASES } from '../../bot/features/basis.ts';
import type { FireShare } from '../../bot/fire-plan.ts';
import type { Assignment } from '../../bot/tactics/coordinator.ts';
import { groupBy, sum } from '../../game/collections.ts';
import { rough, signed, tellingColumns } from '../terms.ts';
import type { Choice, DecisionView } from '../views.ts';
import { percentText, spaced } from './look.ts';
import { Meter } from './meter.tsx';
import { labelOf, type Piece } from './story.ts';

const MEANINGS = new Map(
  Object.values(BASES).flatMap((basis) => basis.map(({ name, meaning }) => [name, meaning] as const)),
);

interface Props {
  decision: DecisionView;
  pieces: Piece[];
  /** The rank of the runner-up that is being compared. */
  rival: number;
  onRival(rank: number): void;
}

function attacksText(attacks: Choice['attacks']): string {
  const atTargets = [...groupBy(attacks, ({ target }) => target)].map(([target, aimed]) => {
    const alike = groupBy(aimed, ({ name, toHit }) => `${spaced(name)} on ${toHit}+`);
    return `#${target}: ${[...alike].map(([attack, { length }]) => (length > 1 ? `${length} × ${attack}` : attack)).join(', ')}`;
  });
  return atTargets.join('; ');
}

function Finalists({ decision: { menu }, rival, onRival }: Props): VNode {
  return (
    <ol class="finalists">
      {menu.map(({ text, score, attacks }, rank) => (
        <li key={rank}>
          <button
            type="button"
            class={rank === 0 ? 'chosen' : ''}
            aria-pressed={rank === rival}
            disabled={rank === 0}
            onClick={() => onRival(rank)}
          >
            <span class="rank">{rank + 1}</span>
            <span>
              {text}
              {attacks.length > 0 && <small>{attacksText(attacks)}</small>}
            </span>
            <span class="figure">{signed(score)}</span>
            <span class="figure faint">{rank === 0 ? 'chosen' : signed(score - menu[0].score)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Contributions({ decision, rival }: Props): VNode {
  const [chosen, other] = [decision.menu[0], decision.menu.at(rival)];
  const compared: Choice[] = other ? [chosen, other] : [chosen];
  const columns = tellingColumns(decision, compared);
  const gapOf = (column: number): number => chosen.points[column] - (other?.points[column] ?? 0);
  const widest = Math.max(1e-9, ...columns.map((column) => Math.abs(gapOf(column))));
  return (
    <table class="contributions">
      <thead>
        <tr>
          <th>Feature</th>
          <th>Weight</th>
          <th>Chosen</th>
          {other && <th class="rival">No. {rival + 1}</th>}
          {other && <th colSpan={2}>Margin</th>}
        </tr>
      </thead>
      <tbody>
        {columns.map((column) => {
          const { name, weight } = decision.columns[column];
          const gap = gapOf(column);
          return (
            <tr key={name}>
              <td class="feature" title={`${name}: ${MEANINGS.get(name) ?? 'no longer a feature'}`}>
                {name}
              </td>
              <td class="faint">{rough(weight)}</td>
              {compared.map(({ points, values }, place) => (
                <td key={place} title={`${rough(values[column])} × ${rough(weight)}`}>
                  {signed(points[column])}
                </td>
              ))}
              {other && (
                <td class="bar">
                  <Meter from={0.5} to={0.5 + gap / widest / 2} colour={gap > 0 ? 'var(--good)' : 'var(--bad)'} />
                </td>
              )}
              {other && <td class={gap === 0 ? 'faint' : ''}>{signed(gap)}</td>}
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th colSpan={2}>Score</th>
          {compared.map(({ score }, place) => (
            <td key={place}>{signed(score)}</td>
          ))}
          {other && <td colSpan={2}>{signed(chosen.score - other.score)}</td>}
        </tr>
      </tfoot>
    </table>
  );
}

function Tactics({ force: { scores, tactic, formation, units } }: { force: Assignment }): VNode {
  const [low, high] = [Math.min(0, ...Object.values(scores)), Math.max(1e-9, ...Object.values(scores))];
  return (
    <>
      <h3>
        Tactic{' '}
        <small>
          {spaced(formation)} force of {units.map((id) => `#${id}`).join(' ')}
        </small>
      </h3>
      <table class="tactics">
        <tbody>
          {Object.entries(scores).map(([name, score]) => (
            <tr key={name} class={name === tactic ? 'held' : 'faint'}>
              <td>{name}</td>
              <td class="bar wide">
                <Meter from={-low / (high - low)} to={(score - low) / (high - low)} />
              </td>
              <td>{signed(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Allocation({ shares, pieces }: { shares: FireShare[]; pieces: Piece[] }): VNode {
  const rows = [...groupBy(shares, ({ unit }) => unit)].flatMap(([id, weapons]) => {
    const piece = pieces.find((one) => one.id === id);
    const nameOf = ({ weapon }: FireShare): string =>
      piece?.design.weapons.find(({ mount }) => mount === weapon)?.name ?? `weapon ${weapon}`;
    return [...groupBy(weapons, nameOf)].map(([name, group]) => {
      const parts = [
        ...groupBy(
          group.flatMap(({ targets }) => targets),
          ({ target }) => target,
        ),
      ]
        .map(([target, all]) => ({ to: `#${target}`, share: sum(all, ({ share }) => share) / group.length }))
        .concat({ to: 'lost', share: sum(group, ({ lost }) => lost) / group.length })
        .filter(({ share }) => share >= 0.005)
        .sort((a, b) => b.share - a.share);
      return (
        <tr key={`${id} ${name}`}>
          <td>
            #{id} {name}
            {group.length > 1 && ` ×${group.length}`}
          </td>
          <td class="wraps">{parts.map(({ to, share }) => `${to} ${percentText(share)}`).join(', ') || 'no target'}</td>
        </tr>
      );
    });
  });
  return (
    <>
      <h3>
        Fire allocation <small>of our units that have yet to declare</small>
      </h3>
      <table class="allocation">
        <tbody>{rows}</tbody>
      </table>
    </>
  );
}

function Commitments({ committed, pieces }: { committed: number[]; pieces: Piece[] }): VNode {
  const enemies = pieces.filter(
    ({ side, fate, position, design }) => side > 0 && !fate && position && design.type !== 'crew',
  );
  const moved = enemies.filter(({ id }) => committed.includes(id));
  return (
    <>
      <h3>
        Committed enemies{' '}
        <small>
          {moved.length} of {enemies.length}; the dashed may still move
        </small>
      </h3>
      <p class="chips">
        {enemies.map((enemy) => (
          <span key={enemy.id} class={moved.includes(enemy) ? 'chip committed' : 'chip'}>
            {labelOf(enemy)}
          </span>
        ))}
      </p>
    </>
  );
}

export function DecisionPanel(props: Props): VNode {
  const { decision, pieces } = props;
  const { unit, text, outcome, notice, source, weighed, menu, refusals, force, committed, allocation } = decision;
  return (
    <div class="decision" data-source={source}>
      <h2>{unit ? `#${unit.id} ${unit.name}` : 'Our turn'}</h2>
      <p class="lead">
        {text}
        {force && <em class="badge">{force.tactic}</em>}
        {outcome && outcome !== 'answered' && <em class="badge warning">{outcome}</em>}
      </p>
      {notice && <p class="notice">{notice}</p>}
      {refusals.map((refusal, index) => (
        <p class="notice refusal" key={index}>
          <strong>Refused ({refusal.reason}):</strong> {refusal.order}. {refusal.text}
        </p>
      ))}
      {menu.length > 0 && (
        <>
          <h3>
            Finalists{' '}
            <small>
              {menu.length} of {weighed} orders weighed
            </small>
          </h3>
          <Finalists {...props} />
          <h3>
            Why <small>points from each feature</small>
          </h3>
          <Contributions {...props} />
        </>
      )}
      {committed && <Commitments committed={committed} pieces={pieces} />}
      {force && <Tactics force={force} />}
      {allocation && allocation.length > 0 && <Allocation shares={allocation} pieces={pieces} />}
    </div>
  );
}
