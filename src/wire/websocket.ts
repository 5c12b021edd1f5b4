// The protocol over WebSocket: one binary message for each protobuf, with no length before it.
// `ws` is loaded only when it is wanted, as most games never use it.
import { on, once } from 'node:events';
import type { WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '../game/limits.ts';
import {
  AS_REFEREE,
  AS_SEAT,
  type Channel,
  type Dialect,
  decoded,
  type RefereeChannel,
  type SeatChannel,
} from './channel.ts';

/** Whether a URL, such as a request's origin, names this machine. */
export function isLoopback(url: string): boolean {
  return URL.canParse(url) && ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(url).hostname);
}

function channelOn<In, Out>(socket: WebSocket, dialect: Dialect<In>): Channel<In, Out> {
  // A peer that has gone is noticed, and reported, on the reading side.
  socket.on('error', () => {});
  return {
    incoming: decoded(framesOf(on(socket, 'message', { close: ['close'] })), dialect),
    send: (message) => socket.send(dialect.writes.encode(message)),
    close: () => socket.close(),
  };
}

async function* framesOf(messages: AsyncIterable<unknown[]>): AsyncGenerator<Buffer> {
  for await (const [bytes, isBinary] of messages) {
    if (!isBinary) throw new Error('it sent text, but the protocol is binary');
    yield bytes as Buffer;
  }
}

export async function connectOverWebSocket(url: string, signal: AbortSignal): Promise<SeatChannel> {
  const { WebSocket } = await import('ws');
  const socket = new WebSocket(url, { maxPayload: LIMITS.frameBytes });
  const channel: SeatChannel = channelOn(socket, AS_SEAT);
  try {
    await once(socket, 'open', { signal });
  } catch (error) {
    socket.terminate();
    throw error;
  }
  return channel;
}

/** Any page in the user's browser can reach a WebSocket on loopback, so one from another site is turned away. */
export async function webSocketServer(host: string, port: number): Promise<WebSocketServer> {
  const { WebSocketServer } = await import('ws');
  const verifyClient = ({ origin }: { origin?: string }): boolean => origin === undefined || isLoopback(origin);
  return new WebSocketServer({ host, port, maxPayload: LIMITS.frameBytes, verifyClient });
}

export function seatOverWebSocket(socket: WebSocket): RefereeChannel {
  return channelOn(socket, AS_REFEREE);
}
