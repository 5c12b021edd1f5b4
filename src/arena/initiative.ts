import { groupBy } from '../game/collections.ts';
import type { Random } from '../game/random.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/** The teams from the loser of the initiative to the winner. Ties are thrown again, which is a fair draw. */
export function rollInitiative(dice: Random, teams: readonly number[]): number[] {
  return dice.shuffled(teams);
}

/** Whose turn each is. A side with twice as many units left to act takes two turns at a time, and so on. */
export function turnOrder(
  initiative: readonly number[],
  units: readonly { team: number; owner: number }[],
  { extraTurns }: RuleSet,
): number[] {
  const round = extraTurns === 'early' ? Math.ceil : Math.floor;
  const byTeam = groupBy(units, ({ team }) => team);
  const waiting = initiative.flatMap((team) =>
    byTeam.has(team) ? [byTeam.get(team)?.map(({ owner }) => owner) ?? []] : [],
  );
  const order: number[] = [];
  for (let fewest = Math.min(...waiting.map(({ length }) => length)); order.length < units.length; fewest--) {
    for (const owners of waiting) order.push(...owners.splice(0, round(owners.length / fewest)));
  }
  return order;
}
