import { clamp, sum } from '../../game/collections.ts';
import { HexlanceError } from '../../game/errors.ts';
import type { Game } from '../../game/game.ts';
import type { Hex } from '../../game/hex.ts';
import type { Unit } from '../../game/unit.ts';
import type { Slider } from '../behavior.ts';
import { CARDINAL_EDGES, findPreset, SLIDER_TOP, SLIDERS } from '../behavior.ts';
import type { Mission } from '../mission.ts';

/** What a chat order can see and change. */
export interface Desk {
  game: Game;
  mission: Mission;
  /** Why a unit did what it last did. */
  reasonsOf(unit: number): string[];
}

export interface ChatCommand {
  name: string;
  /** Princess's two letters for it. */
  short: string;
  /** Her other names for it. */
  aliases?: string[];
  usage?: string;
  /** Gives the reply. It throws a HexlanceError, having changed nothing, if the arguments will not do. */
  obey(desk: Desk, words: string[]): string;
}

const MOST_LISTED = 100;

function idIn(word = ''): number {
  if (!/^\d{1,6}$/.test(word)) throw new HexlanceError('Give the id of a unit');
  return Number(word);
}

function ownUnit({ game }: Desk, word?: string): Unit {
  const unit = game.units.get(idIn(word));
  if (unit?.owner === game.player) return unit;
  const ours = [...game.units.values()].filter(({ owner }) => owner === game.player);
  throw new HexlanceError(
    `That is no unit of mine. I have: ${ours.map(({ id, design }) => `${id} ${design.name}`).join(', ')}`,
  );
}

function hexIn({ game: { board } }: Desk, word = ''): Hex {
  const hex = board.named(word);
  if (hex === undefined) throw new HexlanceError(`Give a hex from 0101 to ${board.name(board.size - 1)}`);
  return hex;
}

function added<T>(list: readonly T[], more: readonly T[]): T[] {
  if (list.length + more.length > MOST_LISTED)
    throw new HexlanceError(`I can keep no more than ${MOST_LISTED} of those`);
  return [...list, ...more];
}

function slider(name: string, short: string, setting: Slider, aliases: string[] = []): ChatCommand {
  const obey: ChatCommand['obey'] = ({ mission }, words) => {
    const [text, was] = [words.join(''), mission.behavior[setting]];
    if (!/^([+-]+|\d|10)$/.test(text)) throw new HexlanceError('Give a run of + or -, or a number from 0 to 10');
    const wanted = /\d/.test(text) ? Number(text) : was + sum(text, (sign) => (sign === '+' ? 1 : -1));
    mission.amend({ [setting]: clamp(wanted, 0, SLIDER_TOP) });
    return `My ${name} was ${was}, and is now ${mission.behavior[setting]}.`;
  };
  return { name, short, aliases, usage: '+ or -', obey };
}

/** Puts a unit on one list, and takes it off the other. */
function marking(name: string, short: string, list: 'priorities' | 'ignored', reply: string): ChatCommand {
  const obey: ChatCommand['obey'] = ({ mission }, [word]) => {
    const id = idIn(word);
    const [priorities, ignored] = [mission.behavior.priorities, mission.behavior.ignored].map((ids) =>
      ids.filter((other) => other !== id),
    );
    mission.amend({ priorities, ignored, [list]: added({ priorities, ignored }[list], [id]) });
    return `Unit ${id} ${reply}.`;
  };
  return { name, short, usage: 'UNIT', obey };
}

function routing(
  name: string,
  short: string,
  usage: string,
  change: (had: Hex[], hexes: () => Hex[]) => Hex[],
): ChatCommand {
  const obey: ChatCommand['obey'] = (desk, [word, ...rest]) => {
    const { id } = ownUnit(desk, word);
    const hexes = (): Hex[] => (rest.length > 0 ? rest : ['']).map((hex) => hexIn(desk, hex));
    const waypoints = change(desk.mission.waypoints.get(id) ?? [], hexes);
    desk.mission.waypoints.set(id, waypoints);
    return `The waypoints of unit ${id}: ${waypoints.map((hex) => desk.game.board.name(hex)).join(', ') || 'none'}.`;
  };
  return { name, short, usage, obey };
}

function behaviorText({ behavior }: Mission): string {
  const { name, forcedWithdrawal, retreatEdge, destinationEdge, autoFlee, priorities, ignored, buildings } = behavior;
  const lists = Object.entries({ priorities, ignored, buildings }).filter(([, list]) => list.length > 0);
  return [
    `My behavior is ${name}: ${SLIDERS.map((setting) => `${setting} ${behavior[setting]}`).join(', ')}`,
    forcedWithdrawal ? `crippled units leave by the ${retreatEdge} edge` : 'no forced withdrawal',
    ...(destinationEdge ? [`${autoFlee ? 'leaving by' : 'bound for'} the ${destinationEdge} edge`] : []),
    ...lists.map(([label, list]) => `${label} ${list.join(' ')}`),
  ].join('; ');
}

export const CHAT_COMMANDS: readonly ChatCommand[] = [
  {
    name: 'flee',
    short: 'fl',
    usage: '0 north, 1 south, 2 west, 3 east, 4 nearest or 5 none',
    obey: ({ mission }, [word = '']) => {
      const edges = [...CARDINAL_EDGES, 'none'];
      const index = /^\d$/.test(word) ? Number(word) : edges.indexOf(word.toLowerCase());
      if (!edges[index]) throw new HexlanceError('Give an edge');
      const destinationEdge = CARDINAL_EDGES.at(index);
      mission.amend({ destinationEdge, autoFlee: destinationEdge !== undefined });
      return destinationEdge ? `Leaving by the ${destinationEdge} edge.` : 'Staying to fight.';
    },
  },
  {
    name: 'behavior',
    short: 'be',
    usage: 'PRESET',
    obey: ({ mission }, words) => {
      const preset = findPreset(mission.presets, words.join(' '));
      if (!preset) throw new HexlanceError(`I know these: ${mission.presets.map(({ name }) => name).join(', ')}`);
      mission.amend({ destinationEdge: undefined, ...preset });
      return behaviorText(mission);
    },
  },
  slider('caution', 'ca', 'caution'),
  slider('avoid', 'av', 'selfPreservation'),
  slider('aggression', 'ag', 'aggression'),
  slider('herding', 'he', 'herding', ['herd']),
  slider('bravery', 'br', 'bravery', ['brave']),
  marking('prioritize', 'pr', 'priorities', 'is a priority target'),
  marking('ignore-target', 'ig', 'ignored', 'will be left alone'),
  {
    name: 'clear-ignored-targets',
    short: 'cl',
    obey: ({ mission }) => {
      mission.amend({ ignored: [] });
      return 'No target is ignored.';
    },
  },
  {
    name: 'target',
    short: 'ta',
    usage: 'HEX',
    obey: (desk, [word]) => {
      const {
        game: { board },
        mission,
      } = desk;
      const hex = hexIn(desk, word);
      if (!board.terrain.building[hex]) throw new HexlanceError(`There is no building in ${board.name(hex)}`);
      mission.amend({ buildings: [...new Set(added(mission.behavior.buildings, [board.name(hex)]))] });
      return `The building in ${board.name(hex)} is a target.`;
    },
  },
  routing('add-waypoint', 'aw', 'UNIT HEX...', (had, hexes) => added(had, hexes())),
  routing('set-waypoints', 'sw', 'UNIT HEX...', (_, hexes) => added([], hexes())),
  routing('remove-waypoint', 'rw', 'UNIT', (had) => had.slice(0, -1)),
  routing('clear-waypoints', 'cw', 'UNIT', () => []),
  {
    name: 'clear-all-waypoints',
    short: 'nw',
    obey: ({ mission }) => {
      mission.waypoints.clear();
      return 'No unit has a waypoint.';
    },
  },
  { name: 'show-behavior', short: 'sh', obey: ({ mission }) => behaviorText(mission) },
  {
    name: 'why',
    short: 'wh',
    usage: 'UNIT',
    obey: (desk, [word]) => {
      const { id, design } = ownUnit(desk, word);
      return `My ${design.name} (${id}): ${desk.reasonsOf(id).join('. ') || 'no order yet'}.`;
    },
  },
  { name: 'list-commands', short: 'li', obey: () => commandList() },
];

export function commandList(): string {
  return `I obey my teammates' orders: ${CHAT_COMMANDS.map(({ name, usage }) => (usage ? `${name}: ${usage}` : name)).join('; ')}.`;
}

/** By a name, however it is hyphenated, or a beginning of one: the shortest that Princess allows is two letters. */
export function findCommand(word: string): ChatCommand | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  const wanted = letters(word);
  const begun = CHAT_COMMANDS.filter(({ name, aliases = [] }) =>
    [name, ...aliases].some((known) => letters(known).startsWith(wanted)),
  );
  return (
    CHAT_COMMANDS.find(({ short }) => short === wanted) ??
    (wanted.length > 2 && begun.length === 1 ? begun[0] : undefined)
  );
}
