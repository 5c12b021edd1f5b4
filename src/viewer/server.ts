import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type WebSocket, WebSocketServer } from 'ws';
import { HexlanceError, messageOf } from '../game/errors.ts';
import { LOOPBACK, listening } from '../wire/tcp.ts';
import { isLoopback } from '../wire/websocket.ts';
import { pageHtml } from './html.ts';
import type { Run } from './run.ts';
import type { Batch } from './views.ts';

const POLL_MS = 100;
const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'cross-origin-resource-policy': 'same-origin',
};

export interface Viewer {
  url: string;
  close(): void;
}

/** A foreign Host is a site that has pointed its own name at this machine. Any port will do, for a tunnel's sake. */
function isOurs({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return isLoopback(`http://${host}`) && (origin === undefined || origin === `http://${host}`);
}

function addressOf({ url = '' }: IncomingMessage): { route: string; query: URLSearchParams } {
  const [route, query] = url.split('?');
  return { route, query: new URLSearchParams(query) };
}

/** Serves a run on loopback. No request names a file: the page is in memory, and a game is asked for by its id. */
export async function serveRun(run: Run, port: number): Promise<Viewer> {
  const page = pageHtml();
  const server = createServer((request, response) => void answer(run, page, request, response));
  server.listen(port, LOOPBACK);
  await listening(server, { host: LOOPBACK, port });
  const verifyClient = ({ req }: { req: IncomingMessage }): boolean => isOurs(req);
  const sockets = new WebSocketServer({ server, path: '/record', maxPayload: 1024, verifyClient });
  sockets.on('connection', (socket, request) => void stream(run, addressOf(request).query.get('game') ?? '', socket));
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close(): void {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}

async function answer(run: Run, page: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, type: string, body: string): void =>
    void response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  const { route, query } = addressOf(request);
  // A link from elsewhere may open the page, but only the page may ask for more.
  const isForeign = route !== '/' && /-site$/.test(String(request.headers['sec-fetch-site']));
  if (!isOurs(request) || isForeign) return send(403, 'text/plain', 'The viewer answers only its own page');
  if (request.method !== 'GET') return send(405, 'text/plain', 'The viewer answers only GET');
  if (route === '/') return send(200, 'text/html', page);
  try {
    send(200, 'application/json', JSON.stringify(await documentAt(run, route, query)));
  } catch (error) {
    send(error instanceof HexlanceError ? 404 : 500, 'text/plain', messageOf(error));
  }
}

function documentAt(run: Run, route: string, query: URLSearchParams): unknown {
  if (route === '/run') return run.view;
  if (route === '/spread') return run.spread();
  if (route === '/decision') return run.game(query.get('game') ?? '').decision(Number(query.get('turn')));
  throw new HexlanceError('There is nothing at this address');
}

/** Sends a record, and then whatever is added to it. A slow reader gets fewer, larger batches, and nothing piles up. */
async function stream(run: Run, id: string, socket: WebSocket): Promise<void> {
  socket.on('error', () => {});
  const send = (batch: Batch): Promise<unknown> => new Promise((sent) => socket.send(JSON.stringify(batch), sent));
  try {
    const { recording } = run.game(id);
    for (let [told, state] = [0, '']; socket.readyState === socket.OPEN; await sleep(POLL_MS)) {
      // Asked first: once the game is known to be over, all of it is on disk.
      const { playing } = run;
      const batch = recording.refresh().batch(told, playing);
      if (batch.cues.length > 0 || batch.state !== state || batch.fault) await send(batch);
      if (batch.state === 'whole' || batch.fault) break;
      [told, state] = [told + batch.cues.length, batch.state];
    }
  } catch (error) {
    await send({ cues: [], state: 'incomplete', fault: messageOf(error) });
  }
  socket.close();
}
