import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../game/errors.ts';

export interface Loaded<T> {
  value?: T;
  error?: string;
}

/** What `load` gives for a key, and nothing while that is on its way. A key that soon changes is never loaded. */
export function useLoaded<T>(key: string | undefined, load: () => Promise<T>, patienceMs = 0): Loaded<T> {
  const [held, hold] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    if (key === undefined) return undefined;
    let wanted = true;
    const timer = setTimeout(async () => {
      const loaded = await load().then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      if (wanted) hold({ ...loaded, key });
    }, patienceMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return held.key === key ? held : {};
}

/** By `KeyboardEvent.key`. Shift and an arrow are written as "Shift+ArrowLeft". */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
      const action = (shiftKey && latest.current[`Shift+${key}`]) || latest.current[key];
      const taken = target instanceof HTMLSelectElement || (key === ' ' && target instanceof HTMLButtonElement);
      if (!action || ctrlKey || metaKey || altKey || taken) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
