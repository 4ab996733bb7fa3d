// The `rushlight.v1` WebSocket protocol. The host speaks these messages to every transport.

import type { MessageText } from './blocks.ts';
import type { Option } from './options.ts';
import type { State } from './state.ts';

export const SUBPROTOCOL = 'rushlight.v1';

/** WebSocket close codes. After any of these, a client must not come back by itself. */
export const CLOSE_CODES = { quit: 1000, replaced: 4001, removed: 4002, limit: 4003 } as const;

/** Standard close codes (RFC 6455). A client may reconnect after either. */
export const GOING_AWAY = 1001;
export const TOO_BIG = 1009;

export type ClientMessage =
  /** If the command earns a token, it is `nextToken`, which the client can then try though the reply is lost. */
  | { readonly type: 'command'; readonly seq: number; readonly text: string; readonly nextToken?: string }
  | Resume
  | { readonly type: 'ping' };

export interface Resume {
  readonly type: 'resume';
  readonly token: string;
  readonly seq?: number;
  /** Leaves out the room, for a client that is still showing it. */
  readonly brief?: boolean;
  /** The highest `id` among the events that the client has. Those after it are sent again. */
  readonly lastEvent?: number;
}

/** What a text is, so that a client can set it apart: the game's reply, others' doings, talk, or the server's word. */
export type TextKind = 'story' | 'news' | 'chat' | 'notice';

export interface Chat {
  readonly channel: 'say' | 'emote' | 'shout' | 'tell' | 'whisper';
  readonly speaker: string;
}

export interface JournalEntry {
  readonly kind: 'deed' | 'find' | 'talk' | 'goal' | 'death' | 'ending';
  /** Absent for what the world did by itself. */
  readonly who?: string;
  /** The name of the room. */
  readonly where?: string;
  /** A sentence that stands alone, such as "Ana winds the winch." */
  readonly text: string;
  /** What it revealed, as `who` read it. It may hold line breaks. */
  readonly detail?: string;
  /** Set on what is in this reader's journal alone. */
  readonly secret?: true;
}

/** An invitation to another game. */
export interface Offer {
  readonly from: string;
  readonly title: string;
  /** The command that takes it up. */
  readonly accept: string;
}

/** What a lobby can show of a world beside its words. One that was published before covers has neither part. */
export interface Cover {
  /** A story's own picture, as a path from the server's address. */
  readonly picture?: string;
  /** The author's own choice of a colour, as #rrggbb, and of one character to stand for it. */
  readonly colour?: string;
  readonly emblem?: string;
  readonly author?: string;
  /** Roughly how long it takes. */
  readonly minutes?: number;
  /** The passages near its start, each from one cell of a grid to another. No room is named. */
  readonly sketch?: readonly (readonly [x1: number, y1: number, x2: number, y2: number])[];
}

export interface WorldSummary {
  /** Only on a page of worlds. */
  readonly cover?: Cover;
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly format: string;
  /** 0 for a story, whose rooms cannot be counted. */
  readonly rooms: number;
  /** Present if one player cannot win it alone. */
  readonly fewestPlayers?: number;
  /** How many are awake in its games. */
  readonly players: number;
}

export interface GameSummary {
  readonly code: string;
  readonly world: string;
  readonly title: string;
  readonly public: boolean;
  readonly won: boolean;
  /** The name of the room where the player is. */
  readonly room: string;
  /** Both are 0 for a game that was last played before they were counted. */
  readonly roomsSeen: number;
  readonly rooms: number;
  /** The time and the hints that it has taken, up to its win. */
  readonly playedMs: number;
  readonly hints: number;
  /** The first few of the others who are playing it now. */
  readonly awake: readonly string[];
  /** Only for a client that asked for pages. */
  readonly cover?: Cover;
  /** A public game has none. */
  readonly owner?: string;
  /** The names of the earliest members. */
  readonly members: readonly string[];
  readonly memberCount: number;
  /** Milliseconds since 1970. */
  readonly playedAt: number;
}

export interface SaveSummary {
  readonly name: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface WorldQuery {
  /** MessageText, each of which must be in a world's id, title or blurb. */
  readonly search?: string;
  /** From 1. */
  readonly page?: number;
}

export interface WorldPage {
  readonly worlds: readonly WorldSummary[];
  /** `count` is of pages, and `total` of the worlds on them all. */
  readonly page: { readonly number: number; readonly count: number; readonly total: number; readonly search: string };
}

export interface Lobby {
  /** All of them, unless the client asked for pages with `/ws?pages=1`. Then it has `page` too. */
  readonly worlds: readonly WorldSummary[];
  readonly page?: WorldPage['page'];
  readonly games: readonly GameSummary[];
}

/** Who may keep drafts. A member is any registered account. */
export const AUTHORS = ['members', 'admins', 'none'] as const;
export type Authors = (typeof AUTHORS)[number];

/** What a visitor may know of a server before signing in. */
export interface DoorSummary {
  readonly name: string;
  readonly guests: boolean;
  readonly authors: Authors;
  /** Tells this server's database from another that is served at the same address. */
  readonly database: string;
}

export interface AccountSummary {
  /** No other account has it, in this database or any other. A name may be taken again. */
  readonly id: string;
  readonly name: string;
  readonly guest: boolean;
  readonly admin?: true;
  /** A guest's stand-in for a password. */
  readonly returnCode?: string;
}

/** A player's choices about presentation. An absent one is left to what their client declares. */
export interface Preferences {
  readonly colour?: boolean;
  /** Columns to wrap at. 0 turns wrapping off. */
  readonly width?: number;
  readonly ascii?: boolean;
  readonly screenReader?: boolean;
}

/** What any message from the host may carry beside its text. */
export interface Details {
  readonly chat?: Chat;
  /** Sent whenever the player arrives in the lobby, and with `worlds` and `games`. */
  readonly lobby?: Lobby;
  /** Sent on signing in, on `resume`, and when it changes. */
  readonly account?: AccountSummary;
  /** Sent on signing in, on `resume`, and when `set` changes them. */
  readonly preferences?: Preferences;
  /** Sent on signing in, and on `resume`, even one that is refused. */
  readonly server?: DoorSummary;
  /** The message of the day, or ''. Sent on signing in, on `resume`, and when it changes. */
  readonly motd?: string;
  /** Sent with `save`, `saves` and `unsave`. */
  readonly saves?: readonly SaveSummary[];
  /** Sent with `invite`. */
  readonly invite?: { readonly code: string; readonly link: string };
  /** Sent with an invitation, and again on `resume` while it stands. */
  readonly offer?: Offer;
  /** Sent with `journal`, the earliest first. */
  readonly journal?: readonly JournalEntry[];
  /** Sent with `who`: those who are connected and not in the player's game, and so could be invited. */
  readonly players?: readonly string[];
  /** Sent with `options`. */
  readonly options?: readonly Option[];
  /** A command that `hint`, or some other advice, recommends. */
  readonly suggestion?: string;
  /** Something in the text that the player must not miss, for a client that does not show it all. */
  readonly alert?: string;
  /** Sent with a command that threw something away: the number that `recover` brings it back by. */
  readonly discard?: number;
  /** Sent with `delete account`: what would go with it, each as a phrase. */
  readonly belongings?: readonly string[];
  /** The account has been deleted. */
  readonly deleted?: true;
  /** Sent with `logout`: the token is no longer good. */
  readonly revoked?: true;
  readonly token?: string;
  /** Sent in answer to `resume`. */
  readonly lastSeq?: number;
  /** Sent on signing in, and on `resume`: what to send as `lastEvent`, until an event with a higher `id` comes. */
  readonly lastEvent?: number;
  /** A `resume` or a sign-in was refused for a ban. A token is still good, and works when that ends. */
  readonly barred?: true;
  readonly repeat?: true;
  /** It was refused only because the server could not save, and is worth trying again. */
  readonly retry?: true;
}

export interface Reply extends Details, MessageText {
  readonly type: 'reply';
  /** The command's own, or 0 for a `resume` that had none. */
  readonly seq: number;
  readonly ok: boolean;
  readonly kind: TextKind;
  readonly prompt: string;
  /** Whether the next line is a password. */
  readonly secret: boolean;
  readonly state: State | null;
}

/** Its text is empty when only the state has changed. */
export interface News extends Details, MessageText {
  readonly type: 'event';
  /** On each that has text, once the player has signed in. It rises, across restarts too, but not by ones. */
  readonly id?: number;
  readonly kind: TextKind;
  /** Present when it has changed, as in the greeting. */
  readonly prompt?: string;
  /** Present when it may have changed. */
  readonly state?: State | null;
}

export type NumberedNews = News & { readonly id: number };

export interface ProtocolError {
  readonly type: 'error';
  readonly message: string;
}

export type ServerMessage = Reply | News | ProtocolError | { readonly type: 'pong' };
