/** Input past these is refused at once. Each is well above any real game. */
export const LIMITS = {
  frameBytes: 32 * 2 ** 20,
  /** Columns or rows of a board: sixteen mapsheets side by side. */
  boardSide: 272,
  boardHexes: 20_000,
  units: 500,
  fileBytes: 8 * 2 ** 20,
} as const;
