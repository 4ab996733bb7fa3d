// The standard WebSocket close codes that matter here (RFC 6455). A client may reconnect after either.

export const GOING_AWAY = 1001;
export const TOO_BIG = 1009;
