import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { clamp } from '../../game/collections.ts';
import { messageOf } from '../../game/errors.ts';
import type { Batch } from '../views.ts';
import { BoardPane } from './board-pane.tsx';
import { DecisionPanel } from './decision-panel.tsx';
import { useKeys, useLoaded } from './hooks.ts';
import { healthColour, healthOf, sideColour } from './look.ts';
import { Meter } from './meter.tsx';
import type { Go, Place } from './place.ts';
import { RecordSheet } from './record-sheet.tsx';
import { source } from './source.ts';
import { labelOf, type Piece, Story } from './story.ts';
import { Timeline } from './timeline.tsx';

/** A decision is worked out only once the timeline has rested on it. */
const REST_MS = 70;
const TABS = ['Decision', 'Units', 'Chat'] as const;

interface Followed {
  story: Story;
  state?: Batch['state'];
  fault?: string;
  /** The page has seen the game grow, so it stays with the latest moment until the user takes over. */
  wasLive?: boolean;
}

function useStory(game: string): Followed {
  const [followed, set] = useState<Followed>(() => ({ story: new Story() }));
  useLayoutEffect(() => {
    const { story } = followed;
    const stop = source.follow(game, ({ cues, state, fault }) => {
      try {
        for (const cue of cues) story.add(cue);
        set((last) => ({
          story,
          state,
          fault,
          wasLive: last.wasLive || state === 'live' || (last.state !== undefined && cues.length > 0),
        }));
      } catch (error) {
        stop();
        set({ story, state: 'incomplete', fault: messageOf(error) });
      }
    });
    return stop;
  }, []);
  return followed;
}

function Forces({
  sides,
  pieces,
  selected,
  onSelect,
}: {
  sides: string[];
  pieces: Piece[];
  selected?: number;
  onSelect(unit: number): void;
}): VNode {
  return (
    <div class="forces">
      {sides.map((name, side) => (
        <div key={side}>
          <h3 style={{ color: sideColour(side) }}>{name}</h3>
          {pieces.map(
            (piece) =>
              piece.side === side && (
                <button
                  type="button"
                  key={piece.id}
                  class={piece.fate}
                  aria-pressed={piece.id === selected}
                  onClick={() => onSelect(piece.id)}
                >
                  <span>{labelOf(piece)}</span>
                  <Meter to={healthOf(piece)} colour={healthColour(healthOf(piece))} />
                </button>
              ),
          )}
        </div>
      ))}
    </div>
  );
}

export function GamePage({
  game,
  place,
  go,
  children,
}: {
  game: string;
  place: Place;
  go: Go;
  children: ComponentChildren;
}): VNode {
  const { story, state, fault, wasLive } = useStory(game);
  const { moments, sides, welcome, chat } = story;
  const last = moments.length - 1;
  const momentOf = ({ at = wasLive ? last : 0 }: Place): number => clamp(at, 0, last);
  const at = momentOf(place);
  const moment = moments.at(at);
  const turn = moment?.turn;
  const { value: decision, error } = useLoaded(turn?.toString(), () => source.decision(game, turn ?? 0), REST_MS);
  const [tab, setTab] = useState<(typeof TABS)[number]>(place.unit === undefined ? 'Decision' : 'Units');
  const [rival, setRival] = useState(1);
  useEffect(() => setRival(1), [turn]);
  const select = (unit?: number): void => {
    go((now) => ({ ...now, unit }));
    if (unit !== undefined) setTab('Units');
  };
  const seek = (to: (from: number) => number): void =>
    go((now) => {
      const next = clamp(to(momentOf(now)), 0, last);
      return { ...now, at: wasLive && state !== 'whole' && next === last ? undefined : next };
    });
  useKeys({
    Escape: () => select(undefined),
    d: () => setTab('Decision'),
    u: () => setTab('Units'),
    c: () => setTab('Chat'),
  });
  const piece = moment?.pieces.find(({ id }) => id === (place.unit ?? moment.actor));
  return (
    <div class="game" data-state={state}>
      <header>
        {children}
        <h1>
          {sides.map((name, side) => (
            <span key={side} style={{ color: sideColour(side) }}>
              {name}
            </span>
          ))}
        </h1>
        <span class="faint">
          {welcome && (welcome.engine === 'megamek' ? `MegaMek ${welcome.release}` : welcome.engine)}
          {story.game?.isDoubleBlind && ', double-blind: only what this seat saw'}
        </span>
        {state === 'live' && (
          <button type="button" class="badge live" onClick={() => seek(() => last)}>
            {place.at === undefined ? 'Live' : 'Back to live'}
          </button>
        )}
      </header>
      {state === 'incomplete' && (
        <p class="notice banner" role="status">
          This record is incomplete: it stops{' '}
          {last < 0 ? 'before the game begins' : `in round ${moments[last].round}, before the result`}.{' '}
          {fault && `${fault}.`}
        </p>
      )}
      {moment ? (
        <main>
          <BoardPane
            moment={moment}
            decision={decision}
            rival={decision?.menu.at(rival)}
            selected={place.unit}
            onSelect={select}
          />
          <Timeline moments={moments} sides={sides.length} at={at} onSeek={seek} />
          <aside>
            <div class="tabs" role="tablist">
              {TABS.map((name) => (
                <button type="button" role="tab" key={name} aria-selected={name === tab} onClick={() => setTab(name)}>
                  {name}
                </button>
              ))}
            </div>
            <div class="panel" role="tabpanel">
              {tab === 'Decision' && decision && (
                <DecisionPanel decision={decision} pieces={moment.pieces} rival={rival} onRival={setRival} />
              )}
              {tab === 'Decision' && !decision && (
                <p class="faint">
                  {error ??
                    (turn === undefined
                      ? 'This moment is no decision of ours. Press ] for the next, and [ for the last.'
                      : 'Working it out…')}
                </p>
              )}
              {tab === 'Units' && piece && <RecordSheet piece={piece} />}
              {(tab === 'Units' || (tab === 'Decision' && turn === undefined)) && (
                <Forces sides={sides} pieces={moment.pieces} selected={piece?.id} onSelect={select} />
              )}
              {tab === 'Chat' && chat.length === 0 && <p class="faint">No one has said anything.</p>}
              {tab === 'Chat' &&
                chat.map(({ round, text }, index) => (
                  <p key={index} class={round > moment.round ? 'chat faint' : 'chat'}>
                    <small>R{round}</small> {text}
                  </p>
                ))}
            </div>
          </aside>
        </main>
      ) : (
        state !== 'incomplete' && (
          <p class="waiting">{state === 'live' ? 'Waiting for the game to begin…' : 'Reading the record…'}</p>
        )
      )}
    </div>
  );
}
