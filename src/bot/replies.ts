import type { Board } from '../game/board.ts';
import { groupBy } from '../game/collections.ts';
import type { Hex } from '../game/hex.ts';
import { memo } from '../game/memo.ts';
import type { PlacedUnit, Position } from '../game/unit.ts';
import { Mover } from '../rules/mover.ts';
import { reachable } from '../rules/pathfinder.ts';
import type { Stand } from '../rules/stand.ts';
import { movementModifier } from '../rules/to-hit.ts';
import { Traffic } from '../rules/traffic.ts';
import { type Briefing, stanceOf } from './briefing.ts';
import { shortlist } from './decision.ts';
import { placeKey } from './facings.ts';
import type { Fighter } from './fighter.ts';
import { ANY_FACING, Stance } from './stance.ts';

/** A place where an enemy may be when firing begins. */
export interface Reply {
  stance: Stance;
  /** How much the most tempting of our other units tempts it from there, and what it would do to that unit. */
  temptation: number;
  elsewhere: number;
  /** What our other units could do to it there. */
  exposure: number;
  /** How good the place is for it, leaving out the unit that we are moving. */
  merit: number;
}

/** An enemy that has moved has one reply, which is a fact. */
export interface Opponent {
  unit: PlacedUnit;
  committed: boolean;
  /** The likeliest first, but spread over the ground that it can reach. */
  replies: Reply[];
  /** Every place that it can reach, by hex. */
  reach?: Map<Hex, Reply[]>;
}

/** No sane pilot takes a stand with worse odds than this. */
const RECKLESS = 0.45;
/** Marks a reply down for each better one beside it, in reply temperatures. */
const CROWDING = 1.5;

const roaming = memo((_: Fighter) => new WeakMap<Board, Map<string, Stance[]>>());

/** Where a unit can go, other units aside: one stance for each hex and gait, with the facings open there. */
function stancesOpenTo(briefing: Briefing, unit: PlacedUnit): Stance[] {
  const { field } = briefing;
  const fighter = briefing.fighter(unit);
  const byBoard = roaming(fighter);
  const known = byBoard.get(field.board) ?? new Map<string, Stance[]>();
  byBoard.set(field.board, known);
  const { hex, facing, elevation, prone, mpUsed, stuck } = unit.position;
  const key = [hex, facing, elevation, prone, mpUsed, stuck].join();
  let stances = known.get(key);
  if (stances) return stances;
  const mover = new Mover(field, unit, new Traffic(unit, [], []));
  const groups = new Map<number, { stand: Stand; facings: number }>();
  for (const stand of reachable(mover, { detours: false })) {
    if (mover.risk(stand) > RECKLESS) continue;
    const index = placeKey(stand);
    const group = groups.get(index);
    if (!group) {
      groups.set(index, { stand, facings: 1 << stand.facing });
      continue;
    }
    group.facings |= 1 << stand.facing;
    if (movementModifier(stand) > movementModifier(group.stand)) group.stand = stand;
  }
  stances = [...groups.values()].map(({ stand, facings }) =>
    Object.assign(new Stance(field.board, fighter, stand), fighter.isTroops ? {} : { facings }),
  );
  known.set(key, stances);
  return stances;
}

export function hasYetToMove({ game }: Briefing, unit: PlacedUnit): boolean {
  return game.phase === 'movement' && !unit.done && !unit.condition.immobile;
}

/** One of our other units. If it has yet to move, it is imagined walking about where it is. */
export interface Friend {
  stance: Stance;
  certainty: number;
}

export function friendOf(briefing: Briefing, unit: PlacedUnit): Friend {
  if (!hasYetToMove(briefing, unit)) return { stance: stanceOf(briefing, unit), certainty: 1 };
  const walking: Position = { ...unit.position, gait: 'walk', hexesMoved: Math.max(0, unit.condition.walk - 1) };
  const stance = Object.assign(stanceOf(briefing, { ...unit, position: walking }), { facings: ANY_FACING });
  return { stance, certainty: briefing.weights.assumptions.unmoved_friend };
}

/** `mover` is the unit that we are moving, where it now stands: the enemy will have it in mind too. */
export function opponentOf(briefing: Briefing, unit: PlacedUnit, friends: readonly Friend[], mover?: Stance): Opponent {
  const {
    game,
    field: { board },
    gunnery,
    effort,
    weights: { assumptions },
  } = briefing;
  const replyAt = (stance: Stance): Reply => {
    let temptation = 0;
    let elsewhere = 0;
    let exposure = 0;
    let nearest = mover ? board.distance(stance.hex, mover.hex) : 0;
    for (const friend of friends) {
      const harm = friend.certainty * gunnery.harm(stance, friend.stance);
      if (harm * friend.stance.fighter.lure > temptation) {
        temptation = harm * friend.stance.fighter.lure;
        elsewhere = harm;
      }
      exposure += friend.certainty * gunnery.harm(friend.stance, stance);
      nearest = Math.min(nearest, board.distance(stance.hex, friend.stance.hex));
    }
    // Our fire is shared among their units, so each fears only its part of it.
    const feared =
      (assumptions.reply_caution * exposure * stance.fighter.lure) / Math.sqrt(Math.max(1, friends.length));
    return { stance, temptation, elsewhere, exposure, merit: -feared - assumptions.reply_approach * nearest };
  };
  if (!hasYetToMove(briefing, unit)) return { unit, committed: true, replies: [replyAt(stanceOf(briefing, unit))] };

  const settled = game.friendsOf(unit).filter((other) => other.design.type === 'mek' && !hasYetToMove(briefing, other));
  const taken = new Set([
    ...friends.filter(({ certainty }) => certainty === 1).map(({ stance }) => stance.hex),
    ...settled.map(({ position }) => position.hex),
  ]);
  const open = stancesOpenTo(briefing, unit).filter(({ hex }) => !taken.has(hex) || hex === unit.position.hex);
  const appeal = ({ stance, temptation, merit }: Reply): number =>
    merit + Math.max(temptation, mover ? gunnery.harm(stance, mover) * mover.fighter.lure : 0);
  const all = open.map(replyAt);
  const likely = shortlist(all, 2 * effort.surveyReplies, appeal);
  return {
    unit,
    committed: false,
    reach: groupBy(all, ({ stance }) => stance.hex),
    replies: spreadOut(board, likely, appeal, CROWDING * assumptions.reply_temperature, effort.surveyReplies),
  };
}

/** The best few replies tend to be neighbours, and would all miss the same hiding place. */
function spreadOut(
  board: Board,
  likely: Reply[],
  appeal: (reply: Reply) => number,
  crowding: number,
  count: number,
): Reply[] {
  const marks = new Map(
    likely.map((reply, rank) => {
      let crowd = 0;
      for (let better = 0; better < rank; better++)
        crowd += Math.max(0, 2 - board.distance(reply.stance.hex, likely[better].stance.hex)) / 2;
      return [reply, appeal(reply) - crowding * crowd];
    }),
  );
  return shortlist(likely, count, (reply) => marks.get(reply) ?? 0);
}
