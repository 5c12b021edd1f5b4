// The address after the "#" says what is on show, so that any moment can be linked to.
import { useEffect, useState } from 'preact/hooks';

export interface Place {
  game?: string;
  /** The moment. Without it a live game is followed, and a recorded one is at its start. */
  at?: number;
  unit?: number;
}

/** Browsers limit how often the address may change, and scrubbing would pass that. */
const SETTLE_MS = 150;

function placeInAddress(): Place {
  const fields = new URLSearchParams(location.hash.slice(1));
  const whole = (name: string): number | undefined =>
    /^\d+$/.test(fields.get(name) ?? '') ? Number(fields.get(name)) : undefined;
  return { game: fields.get('game') ?? undefined, at: whole('at'), unit: whole('unit') };
}

export function linkTo(place: Place): string {
  const fields = Object.entries(place).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `#${new URLSearchParams(fields)}`;
}

export type Go = (change: (place: Place) => Place) => void;

export function usePlace(): [Place, Go] {
  const [place, go] = useState(placeInAddress);
  useEffect(() => {
    const follow = (): void => go(placeInAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    const { hash } = location;
    // If a link has been followed meanwhile, that stands.
    const timer = setTimeout(() => location.hash === hash && history.replaceState(null, '', linkTo(place)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return [place, go];
}
