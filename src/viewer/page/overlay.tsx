// What is drawn over the terrain at one moment.
import type { VNode } from 'preact';
import type { Board } from '../../game/board.ts';
import { groupBy } from '../../game/collections.ts';
import { type Design, isTroops } from '../../game/design.ts';
import type { Hex } from '../../game/hex.ts';
import { hexPath, linePath, type Point } from '../hexes.ts';
import type { Choice, DecisionView } from '../views.ts';
import { centreOf, healthColour, healthOf, meritColour, RADIUS, sideColour } from './look.ts';
import type { Moment, Piece, Volley } from './story.ts';

export interface OverlayProps {
  moment: Moment;
  decision?: DecisionView;
  /** The runner-up that is being compared. */
  rival?: Choice;
  selected?: number;
}

/** Each points north. */
function outlineOf(design: Design): string {
  if (isTroops(design)) return 'M0-14A14 14 0 1 0 0 14A14 14 0 1 0 0-14Z';
  if (design.type === 'mek') return 'M0-24L17-5L14 16H-14L-17-5Z';
  return design.type === 'vehicle' ? 'M0-23L13-13V18H-13V-13Z' : 'M0-24L18 16L0 10L-18 16Z';
}

function HeatMap({ board, stands }: { board: Board; stands: DecisionView['stands'] }): VNode {
  // By rank, as one dreadful stand would flatten a scale of scores.
  const worstFirst = stands.toSorted((a, b) => a[1] - b[1]);
  return (
    <g class="heat-map">
      {worstFirst.map(([hex], rank) => (
        <path key={hex} d={hexPath(centreOf(board, hex), RADIUS - 2)} fill={meritColour((rank + 1) / stands.length)} />
      ))}
    </g>
  );
}

function Arrow({ points, colour, kind }: { points: Point[]; colour: string; kind: string }): VNode {
  const [[x0, y0], [x, y]] = points.slice(-2);
  const degrees = (Math.atan2(y - y0, x - x0) * 180) / Math.PI;
  return (
    <g class={kind} style={{ color: colour }}>
      <path class="shaft" d={linePath(points)} />
      <path class="tip" d="M3 0L-11-7V7Z" transform={`translate(${x} ${y}) rotate(${degrees})`} />
    </g>
  );
}

function Shot({ board, volley, fresh }: { board: Board; volley: Volley; fresh: boolean }): VNode {
  const [[x0, y0], [x1, y1]] = [centreOf(board, volley.from), centreOf(board, volley.to)];
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
  // To one side, so that fire and its answer are both seen, and short of the target's token.
  const points: Point[] = [
    [x0 - 5 * dy, y0 + 5 * dx],
    [x1 - 5 * dy - 22 * dx, y1 + 5 * dx - 22 * dy],
  ];
  return (
    <g stroke-width={1.5 + Math.min(volley.count, 8) / 2}>
      <Arrow points={points} colour={sideColour(volley.side)} kind={fresh ? 'shot fresh' : 'shot'} />
    </g>
  );
}

function Token({
  piece,
  at,
  scale,
  ring,
  wound,
}: {
  piece: Piece;
  at: Point;
  scale: number;
  ring?: string;
  wound?: number;
}): VNode {
  const { id, design, position, side } = piece;
  const { facing = 0, torsoFacing = 0, prone } = position ?? {};
  const health = healthOf(piece);
  return (
    <g class="token" data-unit={id} transform={`translate(${at[0]} ${at[1]}) scale(${scale})`}>
      {ring && <circle class={`ring ${ring}`} r={28} />}
      <path
        class={prone ? 'body prone' : 'body'}
        d={outlineOf(design)}
        fill={sideColour(side)}
        transform={`rotate(${60 * facing})`}
      />
      {torsoFacing !== facing && <path class="twist" d="M0-29L6-19H-6Z" transform={`rotate(${60 * torsoFacing})`} />}
      <text class="number" y={6}>
        {id}
      </text>
      <rect class="track" x={-17} y={20} width={34} height={6} rx={2} />
      <rect x={-16} y={21} width={32 * health} height={4} rx={1.5} fill={healthColour(health)} />
      {prone && (
        <text class="tag" y={-22}>
          prone
        </text>
      )}
      {wound !== undefined && (
        <text class="wound" x={20} y={-14}>
          −{wound}
        </text>
      )}
    </g>
  );
}

function ringOf({ id, side }: Piece, { moment, decision, selected }: OverlayProps): string | undefined {
  if (id === selected) return 'selected';
  if (id === moment.actor) return 'actor';
  if (side === 0 || !decision?.committed) return undefined;
  return decision.committed.includes(id) ? 'committed' : 'uncommitted';
}

export function Overlay(props: OverlayProps): VNode {
  const { moment, decision, rival } = props;
  const { board, pieces, trails, volleys, wounds, actor } = moment;
  const mover = moment.phase === 'movement' ? actor : undefined;
  const centre = (hex: Hex): Point => centreOf(board, hex);
  const placed = pieces.flatMap((piece) => (piece.position ? [{ piece, hex: piece.position.hex }] : []));
  const standing = placed.filter(({ piece }) => !piece.fate);
  const stacks = groupBy(standing, ({ hex }) => hex);
  const ends = [rival, decision?.menu[0]].map((choice) => choice?.path.at(-1));
  return (
    <g>
      {decision && <HeatMap board={board} stands={decision.stands} />}
      {ends.map(
        (hex, place) =>
          hex !== undefined && (
            <path key={place} class={place ? 'end chosen' : 'end rival'} d={hexPath(centre(hex), RADIUS - 2)} />
          ),
      )}
      {placed.map(
        ({ piece, hex }) =>
          piece.fate === 'destroyed' && (
            <path
              key={piece.id}
              class="wreck"
              d="M-10-10L10 10M10-10L-10 10"
              stroke={sideColour(piece.side)}
              transform={`translate(${centre(hex).join(' ')})`}
            />
          ),
      )}
      {rival && rival.path.length > 1 && (
        <Arrow points={rival.path.map(centre)} colour="#7ff0d8" kind="trail fresh guessed" />
      )}
      {trails.map(({ unit, side, hexes, exact }, index) => (
        <Arrow
          key={index}
          points={hexes.map(centre)}
          colour={unit === mover && moment.turn !== undefined ? '#fff' : sideColour(side)}
          kind={`trail${exact ? '' : ' guessed'}${unit === mover ? ' fresh' : ''}`}
        />
      ))}
      {volleys.map((volley, index) => (
        <Shot key={index} board={board} volley={volley} fresh={actor === undefined || volley.unit === actor} />
      ))}
      {[...stacks].flatMap(([hex, stack]) =>
        stack.map(({ piece }, place) => {
          const [x, y] = centre(hex);
          const shift = (26 * (place - (stack.length - 1) / 2)) / Math.max(1, stack.length - 1);
          const scale = stack.length > 1 || piece.design.type === 'crew' ? 0.65 : 1;
          return (
            <Token
              key={piece.id}
              piece={piece}
              at={[x + shift, y]}
              scale={scale}
              ring={ringOf(piece, props)}
              wound={wounds.get(piece.id)}
            />
          );
        }),
      )}
    </g>
  );
}
