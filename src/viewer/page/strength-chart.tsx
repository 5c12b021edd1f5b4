import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { percentText, sideColour } from './look.ts';
import type { Moment } from './story.ts';

const HEIGHT = 96;
const AXIS = {
  stroke: '#8b96a5',
  font: '11px system-ui, sans-serif',
  grid: { stroke: '#262d38', width: 1 },
  ticks: { show: false },
};
/** Pixels that the label of a round needs. */
const LABEL_ROOM = 34;

interface Props {
  moments: readonly Moment[];
  sides: number;
  at: number;
  onSeek(at: number): void;
}

/** Each side's battle value over the game. It is the timeline's ruler too: its lines are the rounds. */
export function StrengthChart({ moments, sides, at, onSeek }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot | undefined>(undefined);
  const needle = useRef(document.createElement('i'));
  const seek = useRef(onSeek);
  seek.current = onSeek;
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const roundStarts = ({ width }: Plot): number[] => {
      const starts: number[] = [];
      for (const [index, { round }] of moments.entries()) {
        const hasRoom = ((index - (starts.at(-1) ?? -Infinity)) * width) / moments.length > LABEL_ROOM;
        if (round !== moments[index - 1]?.round && hasRoom) starts.push(index);
      }
      return starts;
    };
    const options: Plot.Options = {
      width: element.clientWidth,
      height: HEIGHT,
      padding: [8, 8, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: (_, __, most) => [0, most || 1] } },
      axes: [
        {
          ...AXIS,
          size: 20,
          gap: 2,
          splits: roundStarts,
          values: (_, starts) => starts.map((index) => `R${moments[index].round}`),
        },
        { ...AXIS, size: 52, space: 22 },
      ],
      series: [
        {},
        ...Array.from({ length: sides }, (_, side) => ({
          stroke: sideColour(side),
          fill: `${sideColour(side)}18`,
          // Ours is drawn first and wider, so that it shows under an equal enemy's.
          width: side === 0 ? 4 : 2,
          points: { show: false },
        })),
      ],
    };
    const chart = new Plot(options, undefined, element);
    const scrub = ({ buttons, clientX }: PointerEvent): void => {
      if (buttons === 1)
        seek.current(Math.round(chart.posToVal(clientX - chart.over.getBoundingClientRect().left, 'x')));
    };
    chart.over.append(needle.current);
    chart.over.addEventListener('pointerdown', scrub);
    chart.over.addEventListener('pointermove', scrub);
    plot.current = chart;
    const observer = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [moments, sides]);
  useLayoutEffect(() => {
    const lines = Array.from({ length: sides }, (_, side) => moments.map(({ strength }) => strength[side] ?? null));
    plot.current?.setData([[...moments.keys()], ...lines]);
  }, [moments, moments.length, sides]);
  useLayoutEffect(() => {
    needle.current.style.left = percentText(at / Math.max(1, moments.length - 1), 2);
  });
  return <div class="strength" ref={holder} role="img" aria-label="The battle value that each side has left" />;
}
