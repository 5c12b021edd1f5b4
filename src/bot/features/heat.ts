import { MYOMER_HEAT } from '../../rules/blows.ts';
import { chanceOf } from '../../rules/dice.ts';
import { explosionNeeds, heatMpLoss, heatToHit, shutdownNeeds } from '../../rules/heat.ts';
import type { Fighter } from '../fighter.ts';
import type { Feature } from './feature.ts';

/** How an order leaves a unit at the end of the round. */
export interface Warmth {
  /** Absent for a unit with no heat scale. */
  heat?: number;
  fighter: Pick<Fighter, 'unit' | 'carriesAmmo' | 'strength' | 'worth' | 'sinks' | 'hasMyomer'>;
  /** An enemy is near enough that next round's fire will count. */
  engaged: boolean;
}

/** Hexes. */
export const ENGAGED = 9;

function heatFeature(
  feature: Omit<Feature<Warmth>, 'measure'>,
  read: (heat: number, warmth: Warmth) => number,
): Feature<Warmth> {
  return {
    ...feature,
    requires: 'tracks_heat',
    measure: (warmth) => (warmth.heat === undefined ? undefined : read(warmth.heat, warmth)),
  };
}

export const HEAT_FEATURES: readonly Feature<Warmth>[] = [
  heatFeature(
    {
      name: 'heat_carried',
      meaning: 'Heat carried into the next round',
      domain: [0, 40],
      example: '14 gained and 10 shed: 4',
    },
    (heat) => heat,
  ),
  heatFeature(
    {
      name: 'heat_to_hit_penalty',
      meaning: "What that heat adds to next round's shots",
      domain: [0, 4],
      example: 'Heat 13: 2',
    },
    heatToHit,
  ),
  heatFeature(
    {
      name: 'heat_mp_penalty',
      meaning: 'Walking points that the heat takes away, up to all that the design has',
      domain: [0, 8],
      example: 'Heat 11: 2',
    },
    (heat, { fighter }) => Math.min(heatMpLoss(heat), fighter.unit.design.walk),
  ),
  heatFeature(
    {
      name: 'heat_shutdown_risk',
      meaning: 'The chance that the reactor shuts down',
      domain: [0, 1],
      example: 'Heat 14 needs a 4: 3 in 36, or 0.08',
    },
    (heat) => 1 - chanceOf(shutdownNeeds(heat)),
  ),
  heatFeature(
    {
      name: 'heat_ammo_explosion_risk',
      meaning: 'The chance that ammunition cooks off',
      domain: [0, 1],
      example: 'Heat 23 with ammunition aboard needs a 6: 10 in 36, or 0.28',
    },
    (heat, { fighter }) => (fighter.carriesAmmo ? 1 - chanceOf(explosionNeeds(heat)) : 0),
  ),
  heatFeature(
    {
      name: 'heat_backlog',
      meaning:
        "The share of next round's heat sinks that the heat will take up, times the unit's strength, in a close fight",
      domain: [0, 2],
      example: 'Heat 5 on 10 sinks, with a strength of 0.1: 0.05',
    },
    (heat, { fighter, engaged }) => (engaged ? (fighter.strength * heat) / Math.max(1, fighter.sinks) : 0),
  ),
  heatFeature(
    {
      name: 'heat_dulling',
      meaning: "The to-hit penalty times the unit's strength, in a close fight",
      domain: [0, 2],
      example: 'Heat 8, with a strength of 0.1: 0.1',
    },
    (heat, { fighter, engaged }) => (engaged ? fighter.strength * heatToHit(heat) : 0),
  ),
  heatFeature(
    {
      name: 'myomer_warmth',
      meaning:
        'For a Mek with triple-strength myomer in a close fight: 1 at the heat that switches it on, and up to half of that on the way',
      domain: [0, 1],
      example: 'Heat 6, of the 9 that it needs: 0.33',
    },
    (heat, { fighter, engaged }) =>
      !fighter.hasMyomer || !engaged ? 0 : heat >= MYOMER_HEAT ? 1 : heat / MYOMER_HEAT / 2,
  ),
  {
    name: 'tracks_heat',
    meaning: '1 if the unit has a heat scale',
    domain: [0, 1],
    example: 'A Mek: 1. A tank: 0',
    measure: ({ heat }) => (heat === undefined ? 0 : 1),
  },
];
