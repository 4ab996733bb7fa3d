// Keeps other sites' pages from opening a WebSocket here, which browsers would otherwise let them do.

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** Makes the test of an upgrade's Origin and Host. An address in `allowed` stands for its origin, and "*" for all. */
export function originCheck(allowed: readonly string[]): (origin: string | undefined, host: string) => boolean {
  const origins = new Set(
    allowed.map((entry) => {
      const origin = entry === '*' ? entry : parseUrl(entry)?.origin;
      if (origin && origin !== 'null') return origin;
      throw new Error(`"${entry}" is not an origin. Write it as in https://example.org.`);
    }),
  );
  return (origin, host) => {
    // Only browsers send an Origin, and only browsers act for pages that their user does not control.
    if (origin === undefined || origins.has('*')) return true;
    const page = parseUrl(origin);
    if (!page?.host) return false;
    return origins.has(page.origin) || page.host === parseUrl(`${page.protocol}//${host}`)?.host;
  };
}
