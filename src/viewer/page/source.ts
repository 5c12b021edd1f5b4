// Where the page gets its run: from the server, or from inside an exported file.
import { messageOf } from '../../game/errors.ts';
import type { Batch, DecisionView, PackedGame, RunView, SpreadView } from '../views.ts';

export interface Source {
  run(): Promise<RunView>;
  spread(): Promise<SpreadView>;
  decision(game: string, turn: number): Promise<DecisionView>;
  /** Gives a way to stop following. */
  follow(game: string, hear: (batch: Batch) => void): () => void;
}

async function fetched<T>(address: string): Promise<T> {
  const response = await fetch(address).catch(() => Promise.reject(new Error('The viewer has been stopped.')));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const SERVED: Source = {
  run: () => fetched('/run'),
  spread: () => fetched('/spread'),
  decision: (game, turn) => fetched(`/decision?${new URLSearchParams({ game, turn: String(turn) })}`),
  follow(game, hear): () => void {
    const socket = new WebSocket(`ws://${location.host}/record?${new URLSearchParams({ game })}`);
    let finished = false;
    socket.onmessage = ({ data }) => {
      const batch: Batch = JSON.parse(data);
      finished = batch.state === 'whole' || batch.fault !== undefined;
      hear(batch);
    };
    socket.onclose = () => {
      if (!finished) hear({ cues: [], state: 'incomplete', fault: 'The viewer has been stopped' });
    };
    return () => {
      finished = true;
      socket.onmessage = null;
      socket.close();
    };
  },
};

function packedIn(parts: Record<string, string | undefined>): Source {
  const opened = new Map<string, Promise<unknown>>();
  const unpack = async (name: string): Promise<unknown> => {
    const part = parts[name];
    if (part === undefined) throw new Error('This file does not hold that game');
    const bytes = Uint8Array.from(atob(part), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
  };
  const read = <T>(name: string): Promise<T> => {
    if (!opened.has(name)) opened.set(name, unpack(name));
    return opened.get(name) as Promise<T>;
  };
  return {
    run: () => read('run'),
    spread: () => read('spread'),
    decision: async (game, turn) => (await read<PackedGame>(`game ${game}`)).decisions[turn],
    follow(game, hear): () => void {
      let wanted = true;
      read<PackedGame>(`game ${game}`)
        .then(
          ({ batch }) => batch,
          (error): Batch => ({ cues: [], state: 'incomplete', fault: messageOf(error) }),
        )
        .then((batch) => wanted && hear(batch));
      return () => {
        wanted = false;
      };
    },
  };
}

const packed = document.getElementById('packed')?.textContent;
export const source: Source = packed ? packedIn(JSON.parse(packed)) : SERVED;
