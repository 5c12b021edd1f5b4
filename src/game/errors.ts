/** A fault in what the user gave us, or in their setup. Its message is all that they need to see. */
export class HexlanceError extends Error {
  override name = 'HexlanceError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The connection to a game broke, and a later attempt may find the game going on. */
export class ConnectionLost extends HexlanceError {}
