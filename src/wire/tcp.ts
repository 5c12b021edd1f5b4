import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { ConnectionLost, HexlanceError, messageOf } from '../game/errors.ts';
import { AS_REFEREE, AS_SEAT, channelOver, type RefereeChannel, type SeatChannel } from './channel.ts';

export const LOOPBACK = '127.0.0.1';
const CONNECT_MS = 10_000;

export interface Address {
  host: string;
  port: number;
}

export const ANY_FREE_PORT: Address = { host: LOOPBACK, port: 0 };

export async function connectToReferee({ host, port }: Address): Promise<SeatChannel> {
  const socket = connect({ host, port, noDelay: true });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    socket.destroy();
    const { code } = error as NodeJS.ErrnoException;
    throw new ConnectionLost(`No referee answers at ${host}:${port} (${code ?? messageOf(error)})`);
  }
  return channelOver(socket, socket, AS_SEAT);
}

/** A port that waits for one seat. */
export interface Door {
  address: Address;
  seat: Promise<RefereeChannel>;
  close(): void;
}

export async function openDoor({ host, port }: Address): Promise<Door> {
  const server = createServer({ noDelay: true }).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new HexlanceError(`Cannot listen on ${host}:${port}: ${messageOf(error)}`);
  }
  const bound = server.address() as AddressInfo;
  const seat = once(server, 'connection').then(([socket]: Socket[]): RefereeChannel => {
    server.close();
    return channelOver(socket, socket, AS_REFEREE);
  });
  return { address: { host: bound.address, port: bound.port }, seat, close: () => void server.close() };
}
