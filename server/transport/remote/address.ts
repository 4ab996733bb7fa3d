// Finds a server's WebSocket from its address, however that is written.

const USUAL_PORT = '4001';
const SCHEMES: ReadonlyMap<string, string> = new Map([
  ['http:', 'ws:'],
  ['ws:', 'ws:'],
  ['https:', 'wss:'],
  ['wss:', 'wss:'],
]);

/** Takes HOST, HOST:PORT, the address of the web page, or that of the WebSocket itself. */
export function webSocketUrl(address: string): string {
  const hasScheme = address.includes('://');
  const text = hasScheme ? address : `ws://${address}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const scheme = url && SCHEMES.get(url.protocol);
  if (!url || !scheme) {
    throw new Error(`"${address}" is not a server's address. Write it as in http://example.org:${USUAL_PORT}.`);
  }
  if (!hasScheme && !/:\d+(?:\/|$)/.test(address)) url.port = USUAL_PORT;
  return `${scheme}//${url.host}${url.pathname.replace(/\/(?:ws\/?)?$/, '')}/ws`;
}

/** The game's code, if the address is an invite link. */
export function invitationIn(address: string): string | undefined {
  return /[?&]join=([a-z\d]+)/i.exec(address)?.[1];
}
