/** How much work a decision may take. It is counted, not timed, so that decisions replay. */
export interface Effort {
  /** Stands that an enemy who has yet to move is imagined in: for a glance, and for a survey. */
  glanceReplies: number;
  surveyReplies: number;

  /** Of the ways that we could face in one hex, those that get a glance. */
  facings: number;
  /** Our stands that are surveyed, and those of them that get exact damage odds. */
  surveyed: number;
  finalists: number;
  /** Above 1, only every so many of the best stands are surveyed, for variety. */
  stride?: number;

  /** Firing orders that get exact damage odds. */
  volleys: number;
}

export const EFFORTS = {
  fast: { glanceReplies: 2, surveyReplies: 8, facings: 2, surveyed: 12, finalists: 2, volleys: 4 },
  normal: { glanceReplies: 5, surveyReplies: 32, facings: 3, surveyed: 40, finalists: 8, volleys: 16 },
} as const satisfies Record<string, Effort>;

export type EffortName = keyof typeof EFFORTS;
export const EFFORT_NAMES = Object.keys(EFFORTS) as EffortName[];
