import { HexlanceError } from '../../game/errors.ts';
import type { Game } from '../../game/game.ts';
import type { Chat } from '../../game/messages.ts';
import type { Desk } from './commands.ts';
import { commandList, findCommand } from './commands.ts';

/** MegaMek's name for itself in chat. */
const SERVER = '***Server';
const LONGEST_ORDER = 1000;

/** What to say to a line of chat, having obeyed it if it is a teammate's order. */
export function answerChat(desk: Desk, line: string): Chat[] {
  const { game } = desk;
  if (line.startsWith(`${SERVER}: `)) return votesOn(game, line.slice(SERVER.length + 2));
  // One name can begin with another and a colon, so that a line could be either player's.
  const speakers = [...game.players.values()].filter(({ name }) => line.startsWith(`${name}: `));
  const address = `${game.players.get(game.player)?.name}:`.toLowerCase();
  const speaker = speakers.find(({ name }) =>
    line
      .slice(name.length + 2)
      .trimStart()
      .toLowerCase()
      .startsWith(address),
  );
  if (!speaker || speaker.id === game.player || line.length > LONGEST_ORDER) return [];
  const order = line
    .slice(speaker.name.length + 2)
    .trimStart()
    .slice(address.length);
  const trusted = speakers.every(({ team }) => team === game.team);
  // A reply goes to the speaker alone, so that it gives nothing away.
  return [{ text: trusted ? replyTo(desk, order) : 'I take orders only from my teammates.', to: speaker.id }];
}

function replyTo(desk: Desk, order: string): string {
  const [word = '', ...words] = order.split(/[\s:,]+/).filter(Boolean);
  const command = findCommand(word);
  if (!command) return `I do not know that order. ${commandList()}`;
  try {
    return command.obey(desk, words);
  } catch (error) {
    if (!(error instanceof HexlanceError)) throw error;
    return `${error.message}. The order is ${command.name}: ${command.usage}`;
  }
}

/** As Princess does, we accept an enemy's claim of victory or offer of surrender, and allow any change of team or game master. */
function votesOn(game: Game, notice: string): Chat[] {
  const enemies = [...game.players.values()].filter(({ team }) => team !== game.team);
  const byEnemy = (deed: string): boolean => enemies.some(({ name }) => notice.startsWith(`${name} ${deed}`));
  if (byEnemy('declares team victory') || byEnemy('declares individual victory')) return [{ text: '/defeat' }];
  if (byEnemy('wants to admit defeat')) return [{ text: '/victory' }];
  const vote = /Use (\/allowTeamChange|\/allowGM) to allow this change/.exec(notice);
  return vote ? [{ text: vote[1] }] : [];
}
