// Standing between a referee and a bot in another process.
import { messageOf } from '../game/errors.ts';
import type { RefereeMessage, SeatMessage } from '../game/messages.ts';
import type { Journal } from '../seat/journal.ts';
import type { RefereeChannel, SeatChannel } from '../wire/channel.ts';

/** The same channel, which writes down what passes as the seat at its other end would. */
export function recorded(channel: RefereeChannel, journal?: Journal): RefereeChannel {
  if (!journal) return channel;
  const incoming = async function* (): AsyncGenerator<SeatMessage> {
    for await (const message of channel.incoming) {
      if (message.type !== 'hello') journal.said(message);
      yield message;
    }
  };
  const send = (message: RefereeMessage): void => {
    channel.send(message);
    journal.heard(message);
    journal.flush();
  };
  return { incoming: incoming(), send, close: channel.close };
}

/** Passes messages both ways until either end leaves. True if the bot was given the game's result. */
export async function relay(
  bot: RefereeChannel,
  referee: SeatChannel,
  onFault: (reason: string) => void,
): Promise<boolean> {
  const fromBot = async (): Promise<boolean> => {
    for await (const message of bot.incoming) referee.send(message);
    return false;
  };
  const fromReferee = async (): Promise<boolean> => {
    for await (const message of referee.incoming) {
      bot.send(message);
      if (message.type === 'result') return true;
    }
    return false;
  };
  try {
    return await Promise.race([fromBot(), fromReferee()]);
  } catch (error) {
    onFault(messageOf(error));
    return false;
  } finally {
    bot.close();
    referee.close();
  }
}
