import { memo } from '../game/memo.ts';
import type { Rescale } from './drives.ts';

/** In the order that Princess numbers them. */
export const CARDINAL_EDGES = ['north', 'south', 'west', 'east', 'nearest'] as const;
export type CardinalEdge = (typeof CARDINAL_EDGES)[number];

export const SLIDERS = ['caution', 'aggression', 'selfPreservation', 'herding', 'bravery'] as const;
export type Slider = (typeof SLIDERS)[number];
export const SLIDER_TOP = 10;

/** The settings that players know from Princess. A slider runs from 0 to 10, and at 5 leaves our weights as they are. */
export interface Behavior extends Record<Slider, number> {
  name: string;
  /** Crippled units leave by the retreat edge. */
  forcedWithdrawal: boolean;
  retreatEdge: CardinalEdge;
  /** Every unit makes for this edge and, with `autoFlee`, leaves by it. */
  destinationEdge?: CardinalEdge;
  autoFlee: boolean;
  /** Enemy units to shoot first, and to leave alone. */
  priorities: number[];
  ignored: number[];
  /** Buildings to shoot at, by the number printed on the hex. */
  buildings: string[];
}

/** How a player has set the bot up. */
export interface Instructions {
  behavior: Behavior;
  /** Those that a chat order may switch to. */
  presets: Behavior[];
}

function preset(name: string, [caution, aggression, selfPreservation, herding, bravery]: number[]): Behavior {
  const orders = {
    forcedWithdrawal: false,
    retreatEdge: 'nearest' as const,
    autoFlee: false,
    priorities: [],
    ignored: [],
    buildings: [],
  };
  return { name, caution, aggression, selfPreservation, herding, bravery, ...orders };
}

export const DEFAULT_BEHAVIOR = preset('DEFAULT', [5, 5, 5, 5, 5]);

/** For a game with no behavior file. */
export const STOCK_PRESETS: Behavior[] = [
  DEFAULT_BEHAVIOR,
  preset('BERSERK', [2, 10, 2, 5, 9]),
  { ...preset('COWARDLY', [8, 1, 10, 8, 2]), forcedWithdrawal: true },
  { ...preset('ESCAPE', [7, 3, 10, 5, 2]), forcedWithdrawal: true, destinationEdge: 'nearest', autoFlee: true },
];

/** By its whole name in any letter case, or else by a beginning that only one has. */
export function findPreset(presets: readonly Behavior[], name: string): Behavior | undefined {
  const wanted = name.trim().toLowerCase();
  const begun = presets.filter((behavior) => behavior.name.toLowerCase().startsWith(wanted));
  return (
    begun.find((behavior) => behavior.name.length === wanted.length) ?? (begun.length === 1 ? begun[0] : undefined)
  );
}

/** What the sliders do to the movement weights: at either end, a drive is multiplied or divided by its span. */
export const slidersOf = memo((behavior: Behavior): Rescale => {
  const factor = (slider: Slider, span: number): number => span ** (behavior[slider] / (SLIDER_TOP / 2) - 1);
  return {
    footing: factor('caution', 3),
    approach: factor('aggression', 8),
    caution: factor('selfPreservation', 2),
    cohesion: factor('herding', 4),
    fire: factor('bravery', 2),
  };
});
