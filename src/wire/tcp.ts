import { type EventEmitter, once } from 'node:events';
import { type AddressInfo, connect, createServer, isIPv6 } from 'node:net';
import { ConnectionLost, HexlanceError, messageOf } from '../game/errors.ts';
import { AS_REFEREE, AS_SEAT, channelOver, type RefereeChannel, type SeatChannel } from './channel.ts';
import { connectOverWebSocket, seatOverWebSocket, webSocketServer } from './websocket.ts';

export const LOOPBACK = '127.0.0.1';
const CONNECT_MS = 10_000;

export interface Address {
  host: string;
  port: number;
  /** The seat there is served over WebSocket. */
  websocket?: boolean;
}

export const ANY_FREE_PORT: Address = { host: LOOPBACK, port: 0 };

/** "HOST:PORT", or "ws://HOST:PORT". */
export function parseAddress(text: string): Address {
  const [, scheme, host, port] = /^(ws:\/\/)?\[?([^/]+?)\]?:(\d+)\/?$/i.exec(text.trim()) ?? [];
  if (!host || Number(port) > 65535) throw new HexlanceError('Give HOST:PORT, or ws://HOST:PORT.');
  return { host, port: Number(port), ...(scheme && { websocket: true }) };
}

export function addressText({ host, port, websocket }: Address): string {
  return websocket ? `ws://${isIPv6(host) ? `[${host}]` : host}:${port}` : `${host}:${port}`;
}

export async function connectToReferee(where: Address | string): Promise<SeatChannel> {
  const address = typeof where === 'string' ? parseAddress(where) : where;
  const signal = AbortSignal.timeout(CONNECT_MS);
  try {
    return await (address.websocket
      ? connectOverWebSocket(addressText(address), signal)
      : connectOverTcp(address, signal));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ConnectionLost(`No referee answers at ${addressText(address)} (${code ?? messageOf(error)})`);
  }
}

async function connectOverTcp({ host, port }: Address, signal: AbortSignal): Promise<SeatChannel> {
  const socket = connect({ host, port, noDelay: true });
  try {
    await once(socket, 'connect', { signal });
  } catch (error) {
    socket.destroy();
    throw error;
  }
  return channelOver(socket, socket, AS_SEAT);
}

/** A port that waits for one seat. */
export interface Door {
  address: Address;
  seat: Promise<RefereeChannel>;
  close(): void;
}

export async function listening(server: EventEmitter, { host, port }: Address): Promise<void> {
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new HexlanceError(`Cannot listen on ${host}:${port}: ${messageOf(error)}`);
  }
}

export async function openDoor({ host, port, websocket }: Address): Promise<Door> {
  const server = websocket ? await webSocketServer(host, port) : createServer({ noDelay: true }).listen(port, host);
  await listening(server, { host, port });
  const bound = server.address() as AddressInfo;
  const seat = once(server, 'connection').then(([socket]): RefereeChannel => {
    server.close();
    return websocket ? seatOverWebSocket(socket) : channelOver(socket, socket, AS_REFEREE);
  });
  const address = { host: bound.address, port: bound.port, ...(websocket && { websocket }) };
  return { address, seat, close: () => void server.close() };
}
