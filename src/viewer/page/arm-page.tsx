import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ArmSummary, Slice } from '../../lab/arm/summary.ts';
import type { GameListing, RunView } from '../views.ts';
import { percentText, spaced } from './look.ts';
import { Meter } from './meter.tsx';
import { linkTo } from './place.ts';
import { SpreadPlots } from './spread-plots.tsx';

const rangeText = (interval: readonly number[]): string => interval.map((end) => percentText(end, 1)).join(' to ');

function Card({ title, wide, children }: { title: string; wide?: boolean; children: ComponentChildren }): VNode {
  return (
    <section class={wide ? 'card wide' : 'card'}>
      <h2>{title}</h2>
      <div class="scrolls">{children}</div>
    </section>
  );
}

function Breakdown({ slices }: { slices: Slice[] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Worst first</th>
          <th>Games</th>
          <th>Score</th>
          <th>95% interval</th>
        </tr>
      </thead>
      <tbody>
        {slices
          .toSorted((a, b) => a.score - b.score)
          .map(({ name, games, score, interval }) => (
            <tr key={name}>
              <td>{name}</td>
              <td>{games}</td>
              <td>{percentText(score)}</td>
              <td class="bar wide interval" title={rangeText(interval)}>
                <Meter from={interval[0]} to={interval[1]} tick={score} />
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Score({ summary }: { summary: ArmSummary }): VNode {
  const {
    score,
    interval,
    games,
    wins,
    draws,
    losses,
    elo,
    eloInterval,
    suite,
    sequential,
    moveMs,
    opponentMoveMs,
    decisions,
  } = summary;
  return (
    <section class="card wide score">
      <h2>
        {summary.bot} against {summary.opponent}
      </h2>
      <p>
        <strong>{percentText(score, 1)}</strong> 95% interval {rangeText(interval)}
      </p>
      <div class="interval">
        <Meter from={interval[0]} to={interval[1]} tick={score} />
      </div>
      <p class="ruler faint">
        <span>0%</span>
        <span>even</span>
        <span>100%</span>
      </p>
      <p>
        {games} games of {suite.name} on {summary.engine}: {wins} won, {draws} drawn, {losses} lost. Elo{' '}
        {elo.toFixed(0)} ({eloInterval.map((end) => end.toFixed(0)).join(' to ')}).
      </p>
      <p class="faint">
        A move takes us {moveMs.mean.toFixed(1)} ms and them {opponentMoveMs.mean.toFixed(1)} ms. Decisions:{' '}
        {decisions.answered} answered, {decisions.refused} refused, {decisions.defaulted} defaulted,{' '}
        {decisions.degraded} degraded. {summary.stalls} stalls, {summary.crashes} crashes.
      </p>
      {sequential && (
        <p class="notice">
          A sequential test ({sequential.verdict}) ran this arm. If it stopped early, the interval is biased.
        </p>
      )}
    </section>
  );
}

function Casualties({ summary }: { summary: ArmSummary }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Type</th>
          <th>We lost</th>
          <th>They lost</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(summary.unitOutcomes).map(([type, { ours, theirs }]) => (
          <tr key={type}>
            <td>{spaced(type)}</td>
            <td>
              {ours.destroyed} of {ours.fielded}
            </td>
            <td>
              {theirs.destroyed} of {theirs.fielded}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Games({ games, records }: { games: GameListing[]; records: string[] }): VNode {
  const [all, showAll] = useState(false);
  const kept = new Set(records);
  const shown = games.filter(({ score }) => all || score === 0);
  return (
    <Card title={`${all ? 'All' : 'Lost'} games: ${shown.length}`}>
      <label class="faint">
        <input type="checkbox" checked={all} onChange={() => showAll(!all)} /> Show wins and draws too
      </label>
      <table class="games">
        <tbody>
          {shown.map(({ id, scenario, faction, score, rounds, incident }) => (
            <tr key={id}>
              <td>{kept.has(id) ? <a href={linkTo({ game: id })}>{id}</a> : id}</td>
              <td class="wraps">
                {scenario}, as {faction}
                {incident && `: ${incident}`}
              </td>
              <td>
                {score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn'} in {rounds}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.some(({ id }) => !kept.has(id)) && (
        <p class="faint">A game with no link has no record here. An arm keeps them all with --logs.</p>
      )}
    </Card>
  );
}

export function ArmPage({
  run: { name, records },
  arm: { summary, games },
  children,
}: {
  run: RunView;
  arm: NonNullable<RunView['arm']>;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="arm">
      <header>
        {children}
        <h1>{name}</h1>
      </header>
      {summary ? (
        <main>
          <Score summary={summary} />
          <Games games={games} records={records} />
          <Card title="By scenario">
            <Breakdown slices={summary.byScenario} />
          </Card>
          <Card title="By forces">
            <Breakdown slices={summary.byComposition} />
          </Card>
          <Card title="By unit type">
            <Casualties summary={summary} />
          </Card>
          <Card title="How the features spread" wide>
            <SpreadPlots />
          </Card>
        </main>
      ) : (
        <p class="waiting">This arm has not yet played a whole pair.</p>
      )}
    </div>
  );
}
