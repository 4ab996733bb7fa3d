// Reads JSON from a client. The parser's own error is dropped, as it quotes the text, which may hold a password.

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
