import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useKeys } from './hooks.ts';
import type { Moment } from './story.ts';
import { StrengthChart } from './strength-chart.tsx';

const PLAY_MS = 450;

/** Whether a moment is one that a stride stops at. */
const STRIDES = {
  moment: () => true,
  decision: (moment) => moment.turn !== undefined,
  phase: (moment, before) => moment.round !== before?.round || moment.phase !== before.phase,
  round: (moment, before) => moment.round !== before?.round,
} satisfies Record<string, (moment: Moment, before?: Moment) => boolean>;
type Stride = keyof typeof STRIDES;

const KEYS: Record<Stride, [back: string, on: string]> = {
  round: ['PageUp', 'PageDown'],
  phase: ['Shift+ArrowLeft', 'Shift+ArrowRight'],
  decision: ['[', ']'],
  moment: ['ArrowLeft', 'ArrowRight'],
};

interface Props {
  moments: readonly Moment[];
  sides: number;
  at: number;
  /** It is given the moment on show, which may be later than `at` if keys come faster than frames. */
  onSeek(to: (at: number) => number): void;
}

export function Timeline({ moments, sides, at, onSeek }: Props): VNode {
  const [playing, setPlaying] = useState(false);
  const last = moments.length - 1;
  const stride = (kind: Stride, way: number): void =>
    onSeek((from) => {
      const stops: (moment: Moment, before?: Moment) => boolean = STRIDES[kind];
      for (let to = from + way; to >= 0 && to <= last; to += way) if (stops(moments[to], moments[to - 1])) return to;
      return kind === 'decision' || way < 0 ? from : last;
    });
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => (at < last ? stride('moment', 1) : setPlaying(false)), PLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);
  const strides = Object.entries(KEYS) as [Stride, string[]][];
  useKeys({
    ...Object.fromEntries(
      strides.flatMap(([kind, keys]) => keys.map((key, on) => [key, () => stride(kind, on ? 1 : -1)])),
    ),
    Home: () => onSeek(() => 0),
    End: () => onSeek(() => last),
    ' ': () => setPlaying(!playing),
  });
  const { round, phase, text, refusals } = moments[at];
  return (
    <section class="timeline">
      <p class="now">
        <strong>
          Round {round}
          {phase !== 'other' && `, ${phase}`}
        </strong>
        <span title={text}>{text}</span>
        {Boolean(refusals) && <em class="badge warning">{refusals} refused</em>}
      </p>
      <div class="controls">
        <button type="button" class="play" title="Space" onClick={() => setPlaying(!playing)}>
          {playing ? 'Pause' : 'Play'}
        </button>
        {strides.map(([kind, [back, on]]) => (
          <span class="stride" key={kind}>
            <button type="button" aria-label={`Previous ${kind}`} title={back} onClick={() => stride(kind, -1)}>
              ‹
            </button>
            {kind}
            <button type="button" aria-label={`Next ${kind}`} title={on} onClick={() => stride(kind, 1)}>
              ›
            </button>
          </span>
        ))}
        <span class="count">
          Battle value left · moment {at + 1} of {moments.length}
        </span>
      </div>
      <StrengthChart moments={moments} sides={sides} at={at} onSeek={(to) => onSeek(() => to)} />
      <input
        type="range"
        aria-label="Moment"
        min={0}
        max={last}
        value={at}
        onInput={({ currentTarget: { valueAsNumber } }) => onSeek(() => valueAsNumber)}
      />
    </section>
  );
}
