import type { VNode } from 'preact';
import { clamp } from '../../game/collections.ts';
import { percentText } from './look.ts';

/** A bar that is filled from one share of its length to another, with perhaps a tick. */
export function Meter({
  from = 0,
  to,
  tick,
  colour,
}: {
  from?: number;
  to: number;
  tick?: number;
  colour?: string;
}): VNode {
  const [low, high] = [Math.min(from, to), Math.max(from, to)].map((share) => clamp(share, 0, 1));
  return (
    <span class="meter">
      <i style={{ left: percentText(low, 1), width: percentText(high - low, 1), background: colour }} />
      {tick !== undefined && <b style={{ left: percentText(tick, 1) }} />}
    </span>
  );
}
