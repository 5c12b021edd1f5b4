import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Board } from '../../game/board.ts';
import { best } from '../../game/collections.ts';
import type { Hex } from '../../game/hex.ts';
import type { Point } from '../hexes.ts';
import { signed } from '../terms.ts';
import { useKeys } from './hooks.ts';
import { centreOf, meritColour, RADIUS } from './look.ts';
import { Overlay, type OverlayProps } from './overlay.tsx';
import { groundText, Terrain } from './terrain.tsx';

const ZOOM_STEP = 1.4;
const MARGIN = 10;

function hexAt(board: Board, [x, y]: Point): Hex | undefined {
  const [column, row] = [Math.floor(x / (1.5 * RADIUS)), Math.floor(y / (Math.sqrt(3) * RADIUS))];
  const near = [-1, 0].flatMap((across) => [-1, 0].map((down) => (row + down) * board.width + column + across));
  const away = (hex: Hex): number => Math.hypot(centreOf(board, hex)[0] - x, centreOf(board, hex)[1] - y);
  return best(
    near.filter((hex) => board.contains(hex) && away(hex) <= RADIUS),
    (hex) => -away(hex),
  );
}

function fitted({ width, height }: Board, { clientWidth, clientHeight }: HTMLElement): ZoomTransform {
  const [across, down] = [RADIUS * (1.5 * width + 0.5), RADIUS * Math.sqrt(3) * (height + 0.5)];
  const scale = Math.max(0.01, Math.min((clientWidth - 2 * MARGIN) / across, (clientHeight - 2 * MARGIN) / down));
  return zoomIdentity.translate((clientWidth - scale * across) / 2, (clientHeight - scale * down) / 2).scale(scale);
}

/** The map, with pan and zoom. The terrain is a layer of its own, which scrubbing never repaints. */
export function BoardPane(props: OverlayProps & { onSelect(unit?: number): void }): VNode {
  const { moment, decision } = props;
  const { board } = moment;
  const pane = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [view, setView] = useState(zoomIdentity);
  const [hovered, hover] = useState<Hex | undefined>(undefined);
  const zoomer = useMemo(() => zoom<HTMLDivElement, unknown>().scaleExtent([0.02, 5]).clickDistance(4), []);
  /** Once the user has moved the map, a change of size leaves it alone. */
  const steered = useRef(false);
  const fit = (): void => {
    steered.current = false;
    if (pane.current) select(pane.current).call(zoomer.transform, fitted(latest.current.moment.board, pane.current));
  };
  const magnify = (factor: number): void => {
    steered.current = true;
    if (pane.current) select(pane.current).call(zoomer.scaleBy, factor);
  };
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return undefined;
    const under = (event: Event): Hex | undefined =>
      hexAt(latest.current.moment.board, zoomTransform(element).invert(pointer(event, element)));
    zoomer.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      steered.current ||= Boolean(sourceEvent);
      setView(transform);
    });
    select(element)
      .call(zoomer)
      .on('pointermove', (event) => hover(under(event)))
      .on('pointerleave', () => hover(undefined))
      .on('click', (event) => {
        const { moment: now, selected, onSelect } = latest.current;
        const hex = under(event);
        // Each click takes the next unit of a stack.
        const here = now.pieces.filter(({ position, fate }) => position && position.hex === hex && fate !== 'gone');
        onSelect(here[(here.findIndex(({ id }) => id === selected) + 1) % here.length]?.id);
      });
    fit();
    const observer = new ResizeObserver(() => steered.current || fit());
    observer.observe(element);
    return () => observer.disconnect();
  }, [board.width, board.height]);
  useKeys({
    '+': () => magnify(ZOOM_STEP),
    '=': () => magnify(ZOOM_STEP),
    '-': () => magnify(1 / ZOOM_STEP),
    '0': fit,
  });
  const terrain = useMemo(() => <Terrain board={board} />, [board]);
  const scores = decision?.stands.map(([, score]) => score) ?? [];
  const glance = decision?.stands.find(([hex]) => hex === hovered);
  return (
    <section class="board">
      <div class="map" ref={pane}>
        <svg class={view.k < 0.6 ? 'terrain far' : 'terrain'} role="img" aria-label="The terrain">
          <g transform={view.toString()}>{terrain}</g>
        </svg>
        <svg class="overlay" role="img" aria-label="The units, their paths and their fire">
          <g transform={view.toString()}>
            <Overlay {...props} />
          </g>
        </svg>
      </div>
      <div class="board-bar">
        <span class="readout">
          {hovered !== undefined && board.contains(hovered) && groundText(board, hovered)}
          {glance && ` · first look ${signed(glance[1])}`}
        </span>
        {scores.length > 0 && (
          <span class="legend" title="Each hex has the first score of the best stand in it">
            {signed(Math.min(...scores))}
            <i style={{ background: `linear-gradient(90deg, ${[0, 0.25, 0.5, 0.75, 1].map(meritColour).join()})` }} />
            {signed(Math.max(...scores))}
          </span>
        )}
        <button type="button" aria-label="Zoom out" title="Zoom out (-)" onClick={() => magnify(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" title="Zoom in (+)" onClick={() => magnify(ZOOM_STEP)}>
          +
        </button>
        <button type="button" title="Show the whole board (0)" onClick={fit}>
          Fit
        </button>
      </div>
    </section>
  );
}
