import { render, type VNode } from 'preact';
import { ArmPage } from './arm-page.tsx';
import { GamePage } from './game-page.tsx';
import { useLoaded } from './hooks.ts';
import { linkTo, usePlace } from './place.ts';
import { source } from './source.ts';
import './page.css';
import './board.css';
import './panels.css';

function App(): VNode {
  const [place, go] = usePlace();
  const { value: run, error } = useLoaded('run', source.run);
  if (!run) return <p class="waiting">{error}</p>;
  const brand = <span class="brand">Hexlance</span>;
  if (run.arm && place.game === undefined)
    return (
      <ArmPage run={run} arm={run.arm}>
        {brand}
      </ArmPage>
    );
  const game = place.game ?? run.records[0];
  const seats = run.arm ? [] : run.records.filter((id) => id !== game);
  return (
    <GamePage key={game} game={game} place={place} go={go}>
      {brand}
      {run.arm && <a href={linkTo({})}>‹ {run.name}</a>}
      {seats.map((id) => (
        <a key={id} href={linkTo({ game: id })}>
          See {id}
        </a>
      ))}
    </GamePage>
  );
}

render(<App />, document.body.appendChild(document.createElement('div')));
