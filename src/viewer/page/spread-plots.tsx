import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Split, SpreadReport } from '../../lab/analysis/spread.ts';
import { rough } from '../terms.ts';
import { useLoaded } from './hooks.ts';
import { percentText, spaced } from './look.ts';
import { Meter } from './meter.tsx';
import { source } from './source.ts';

const titleOf = ({ phase, by, type }: Split): string => `${phase}, ${by} ${spaced(type)}`;

function Plots({ report: { splits, flags, decisions } }: { report: SpreadReport }): VNode {
  const [shown, show] = useState(
    Math.max(
      0,
      splits.findIndex(({ phase }) => phase === 'movement'),
    ),
  );
  const split = splits.at(shown);
  const flagged = new Set(flags.flatMap((flag) => (split && titleOf(flag) === titleOf(split) ? flag.features : [])));
  return (
    <>
      <p>
        <select
          aria-label="Candidates"
          value={shown}
          onChange={({ currentTarget }) => show(Number(currentTarget.value))}
        >
          {splits.map((one, index) => (
            <option key={index} value={index}>
              {titleOf(one)}
            </option>
          ))}
        </select>{' '}
        <span class="faint">
          {split?.candidates} candidates here; {flags.length} flags in {decisions} decisions
        </span>
      </p>
      {flags.map((flag, index) => (
        <p class="notice" key={index}>
          {titleOf(flag)}: {flag.text}
        </p>
      ))}
      <table class="spread">
        <thead>
          <tr>
            <th>Feature</th>
            <th>Range</th>
            <th colSpan={2}>Spread within a decision, against half the range</th>
            <th colSpan={2}>Varies in</th>
            <th colSpan={2}>Applies to</th>
          </tr>
        </thead>
        <tbody>
          {split?.columns.map(({ feature, range, spread, varies, applies }) => (
            <tr key={feature} class={flagged.has(feature) ? 'flagged' : ''}>
              <td>{feature}</td>
              <td class="faint">{range?.map(rough).join(' to ')}</td>
              <td class="bar wide">
                <Meter to={range && range[1] > range[0] ? (2 * spread) / (range[1] - range[0]) : 0} />
              </td>
              <td>{rough(spread)}</td>
              <td class="bar">
                <Meter to={varies} colour="var(--good)" />
              </td>
              <td>{percentText(varies)}</td>
              <td class="bar">
                <Meter to={applies} colour="var(--faint)" />
              </td>
              <td>{percentText(applies)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {split?.copies.map(({ features, correlation }) => (
        <p class="faint" key={features.join()}>
          {features.join(' and ')} correlate at {correlation.toFixed(3)}
        </p>
      ))}
    </>
  );
}

export function SpreadPlots(): VNode {
  const { value, error } = useLoaded('spread', source.spread);
  if (value && 'splits' in value) return <Plots report={value} />;
  return <p class="faint">{value?.error ?? error ?? 'Reading the decision logs…'}</p>;
}
