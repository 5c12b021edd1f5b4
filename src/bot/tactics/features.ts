import { mean } from '../../game/collections.ts';
import type { Feature } from '../features/feature.ts';
import { OPENINGS } from './formation.ts';
import type { Prospect, Token } from './prospect.ts';
import { TACTICS } from './prospect.ts';

type Place = Pick<Token, 'q' | 'r'>;

function centreOf(tokens: readonly Token[]): Place {
  return { q: mean(tokens, ({ q }) => q) ?? 0, r: mean(tokens, ({ r }) => r) ?? 0 };
}

function apart(a: Place, b: Place): number {
  const [dq, dr] = [a.q - b.q, a.r - b.r];
  return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
}

function dispersion(tokens: readonly Token[]): number {
  const centre = centreOf(tokens);
  return (mean(tokens, (token) => apart(token, centre)) ?? 0) / 15;
}

/** One half when even, and with no enemy in sight. */
function edge({ ours, theirs }: Prospect, read: (token: Token) => number): number {
  const [us, them] = [ours, theirs].map((side) => Math.max(0, ...side.map(read)));
  return theirs.length === 0 || us + them === 0 ? 0.5 : us / (us + them);
}

function situational(
  name: string,
  meaning: string,
  example: string,
  measure: (prospect: Prospect) => number,
): Feature<Prospect> {
  return { name, meaning, domain: [0, 1], example, measure };
}

export const TACTIC_FEATURES: readonly Feature<Prospect>[] = [
  situational(
    'crippled_share',
    "Of the force's standing units, the share that is crippled",
    'One of four: 0.25',
    ({ ours }) => mean(ours, ({ crippled }) => Number(crippled)) ?? 0,
  ),
  situational(
    'enemy_share',
    'Of all standing units, the share that is theirs',
    'Three of ours against one: 0.25',
    ({ ours, theirs }) => theirs.length / (ours.length + theirs.length),
  ),
  situational(
    'force_intact',
    "The force's standing units over its starting number",
    'Three left of four: 0.75',
    ({ ours, mustered }) => ours.length / mustered,
  ),
  situational(
    'heat_load',
    'Mean heat over heat capacity, among units that track heat',
    'Heat 5 and 0, each on 10 sinks: 0.25',
    ({ ours }) =>
      mean(
        ours.flatMap(({ heatLoad }) => heatLoad ?? []),
        (load) => Math.min(1, load),
      ) ?? 0,
  ),
  situational(
    'is_our_opening',
    "1 if the tactic considered is the opening of this force's formation",
    'Hold, for a fire support lance: 1',
    ({ formation, considered }) => Number(OPENINGS[formation] === considered),
  ),
  situational(
    'our_dispersion',
    "Mean distance from the force's own centre, over 15 hexes",
    'Two units 6 hexes apart: 0.2',
    ({ ours }) => dispersion(ours),
  ),
  situational('their_dispersion', 'The same for the enemy', 'Two units 15 hexes apart: 0.5', ({ theirs }) =>
    dispersion(theirs),
  ),
  situational(
    'our_health',
    'The mean share of armor and structure left',
    'One fresh unit and one at half: 0.75',
    ({ ours }) => mean(ours, ({ health }) => health) ?? 0,
  ),
  situational(
    'their_health',
    'The same for the enemies that we see, and 1 if we see none',
    'One unit at half: 0.5',
    ({ theirs }) => mean(theirs, ({ health }) => health) ?? 1,
  ),
  situational(
    'reach_edge',
    'Our longest range against theirs: one half when even',
    '21 hexes against 9: 0.7',
    (prospect) => edge(prospect, ({ reach }) => reach),
  ),
  situational(
    'speed_edge',
    'Our best running speed against theirs: one half when even',
    '6 against 9: 0.4',
    (prospect) => edge(prospect, ({ speed }) => speed),
  ),
  situational(
    'separation',
    'The distance between the two centres, over 30 hexes, and 1 if we see no enemy',
    '12 hexes: 0.4',
    ({ ours, theirs }) => (theirs.length === 0 ? 1 : apart(centreOf(ours), centreOf(theirs)) / 30),
  ),
];

/**
 * The columns on which a tactic is scored. A feature that is the same for every tactic cannot rank them, so each
 * tactic also has a constant, "hold", and a term for each feature, "hold.heat_load".
 */
export const TACTIC_BASIS: readonly Feature<Prospect>[] = [
  ...TACTIC_FEATURES,
  ...TACTICS.flatMap((tactic) => [
    situational(tactic, `1 for ${tactic}`, '', ({ considered }) => Number(considered === tactic)),
    ...TACTIC_FEATURES.map((feature) => ({
      ...feature,
      name: `${tactic}.${feature.name}`,
      measure: (prospect: Prospect) => (prospect.considered === tactic ? feature.measure(prospect) : 0),
    })),
  ]),
];
