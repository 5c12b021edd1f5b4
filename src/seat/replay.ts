import { z } from 'zod';
import type { Bot } from '../bot/decision.ts';
import { completed } from '../bot/weights.ts';
import { jsonLines } from '../files/json-lines.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import { refereeMessage, seatMessage } from '../wire/message-schema.ts';
import { validate } from '../wire/validate.ts';
import { GAME_RECORD, type Player } from './run-log.ts';
import { Seat } from './seat.ts';

export const recordEntry = z.union([z.object({ heard: refereeMessage }), z.object({ said: seatMessage })]);

export interface GameRecord {
  /** Absent if the bot was not our scoring core. */
  player?: Player;
  heard: RefereeMessage[];
  said: SeatMessage[];
}

/** The bot that a record's first line names. */
export function playerIn(header: unknown): Player | undefined {
  const { weights, effort, instructions } = header as Partial<Player>;
  return weights && effort && { weights: completed(weights), effort, instructions };
}

export async function readRecord(path: string): Promise<GameRecord> {
  let record: GameRecord | undefined;
  for await (const line of jsonLines(path, GAME_RECORD)) {
    if (record) {
      const value = validate(recordEntry, line, `An entry of ${path}`);
      if ('heard' in value) record.heard.push(value.heard);
      else record.said.push(value.said);
    } else {
      record = { player: playerIn(line), heard: [], said: [] };
    }
  }
  return record ?? { heard: [], said: [] };
}

/** What a bot says when it hears a recorded game. The game goes as recorded, whatever it says. */
export function replay({ heard }: GameRecord, bot: Bot): SeatMessage[] {
  const seat = new Seat(bot);
  const said: SeatMessage[] = [];
  for (const message of heard) seat.receive(message, (reply) => said.push(reply));
  return said;
}
