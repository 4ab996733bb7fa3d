// All that the page shows, and how a message from the host changes it.
import type { MessageText } from '../../server/protocol/blocks.ts';
import type { Closure, Outcome, Phase } from '../../server/protocol/link.ts';
import type {
  AccountSummary,
  Chat,
  Lobby,
  News,
  Offer,
  Reply,
  SaveSummary,
  TextKind,
} from '../../server/protocol/messages.ts';
import type { State } from '../../server/protocol/state.ts';
import { withoutReturnCode } from '../text/secrets.ts';

export const MOST_ENTRIES = 10_000;
/** The oldest entries go this many at a time, so that the page need not draw the rest again. */
export const ENTRIES_IN_A_LEAF = 100;

export interface Entry extends MessageText {
  /** When it came, in milliseconds since 1970, or just after the entry before. */
  readonly id: number;
  readonly kind: TextKind | 'typed';
  readonly chat?: Chat;
  /** Set on one from an earlier visit. */
  readonly isEarlier?: true;
}

export interface Transcript {
  /** Whose it is, and of which world. Moving to another starts a fresh page. */
  readonly of: string;
  /** The game's latest code, which changes when a player is put out. */
  readonly game?: string;
  readonly entries: readonly Entry[];
  /** By room: the loose things that were lying there when the player last looked. */
  readonly lying?: Readonly<Record<string, readonly string[]>>;
  /** In the lobby, that of the game just left, in case the player goes back. */
  readonly setAside?: Transcript;
}

/** Who has just signed out. */
export interface Farewell extends AccountSummary {
  readonly isDeleted?: true;
}

export interface View {
  readonly screen: 'returning' | 'sign-in' | 'playing';
  readonly phase: Phase;
  /** Why a player who is signed in has no connection, and will get none until they ask. */
  readonly closure?: Closure;
  readonly account?: AccountSummary;
  readonly isDeleted?: true;
  readonly isRevoked?: true;
  readonly isBarred?: true;
  /** The name of whoever another tab has signed in as, while this one has not. */
  readonly elsewhere?: string;
  /** What deleting the account would take with it. */
  readonly belongings?: readonly string[];
  /** The number by which to recover what the player has just thrown away. */
  readonly discard?: number;
  readonly database?: string;
  readonly farewell?: Farewell;
  /** Why the host would not take the player back. */
  readonly refusal?: string;
  readonly serverName?: string;
  readonly motd?: string;
  readonly lobby?: Lobby;
  readonly state: State | null;
  readonly saves?: readonly SaveSummary[];
  readonly transcript: Transcript;
  /** Commands that have had no reply yet, as the transcript will show them. */
  readonly waiting: readonly string[];
  /** The host's question, while the next line is a password. */
  readonly secretPrompt?: string;
  readonly suggestion?: string;
  /** An invitation to another game, until it is taken up or put aside. */
  readonly offer?: Offer;
  /** Something that the player must not miss, such as why an invitation failed. */
  readonly alert?: string;
}

export const BLANK: View = {
  screen: 'returning',
  phase: 'closed',
  state: null,
  transcript: { of: '', entries: [] },
  waiting: [],
};

/** The lobby's text is not shown, as its cards say the same. */
export function withMessage(before: View, message: Reply | News, showsText = true): View {
  const view = withDetails(before, message);
  return showsText && view.account && (view.state || !message.lobby) ? withText(view, message) : view;
}

/** Moving to another game starts a fresh page. What the player was told on the way there is carried over to it. */
export function withArrival(before: View, reply: Reply, lastSeen: number): View {
  const view = withMessage({ ...before, discard: undefined }, reply);
  if (view.transcript.of === before.transcript.of) return view;
  const unseen = before.transcript.entries.filter(
    ({ id, kind }) => id > lastSeen && (kind === 'chat' || kind === 'notice'),
  );
  return unseen.reduce(withEntry, view);
}

/** Adds a line of the player's own, and what came of it. */
export function withAnswer(before: View, echo: string, { reply, isSecret }: Outcome): View {
  // A reply that is chat repeats the player's words already.
  const asked = withEntry(before, { kind: 'typed', text: reply?.kind === 'chat' ? '' : echo });
  const notice = (view: View, text: string): View => withEntry(view, { kind: 'notice', text });
  if (!reply && isSecret)
    return echo ? notice(asked, 'The question had gone, so that was not used. Ask again.') : asked;
  if (!reply) return notice(asked, 'The connection closed before that was answered.');

  const view = withDetails(asked, reply);
  if (reply.repeat && !reply.text)
    return notice(view, `That was ${reply.ok ? 'done' : 'refused'}, but the reply was lost with the connection.`);
  const hasJustLeft = before.state && !view.state;
  return hasJustLeft ? view : withText(view, reply);
}

function withDetails(view: View, message: Reply | News): View {
  const account = message.account ?? view.account;
  // A player who has dozed off has no state, but is not in the lobby.
  const state = message.state ?? (message.state === null && message.lobby ? null : view.state);
  return {
    ...view,
    account,
    state,
    isDeleted: message.deleted ?? view.isDeleted,
    isRevoked: message.revoked ?? view.isRevoked,
    belongings: message.belongings ?? view.belongings,
    discard: message.discard ?? view.discard,
    database: message.server?.database ?? view.database,
    serverName: message.server?.name ?? view.serverName,
    motd: message.motd ?? view.motd,
    lobby: message.lobby ?? view.lobby,
    saves: message.saves ?? view.saves,
    offer:
      message.offer ?? (state && state.game !== view.state?.game && message.type === 'reply' ? undefined : view.offer),
    alert: message.alert ?? view.alert,
    suggestion: message.suggestion ?? (message.type === 'reply' && !message.options ? undefined : view.suggestion),
    transcript: account ? withLying(transcriptFor(view.transcript, account, state), state) : view.transcript,
  };
}

function transcriptFor(transcript: Transcript, { id }: AccountSummary, state: State | null): Transcript {
  const of = `${id} ${state?.world ?? ''}`;
  const game = state?.game;
  if (of === transcript.of) return game === transcript.game ? transcript : { ...transcript, game, lying: undefined };
  const { setAside } = transcript;
  if (setAside?.of === of && setAside.game === game) return setAside;
  return { of, game, entries: [], setAside: !state && transcript.of.startsWith(of) ? transcript : undefined };
}

function withLying(transcript: Transcript, state: State | null): Transcript {
  if (!state || state.room.dark) return transcript;
  const names = state.room.items.flatMap(({ name, fixed }) => (fixed ? [] : name));
  return { ...transcript, lying: { ...transcript.lying, [state.room.id]: names } };
}

/** Puts what was kept from earlier visits to a game ahead of this visit's transcript. */
export function withEarlier(view: View, earlier: Transcript): View {
  const { transcript } = view;
  if (earlier.of !== transcript.of || earlier.game !== transcript.game) return view;
  const firstId = transcript.entries[0]?.id ?? Number.POSITIVE_INFINITY;
  const older = earlier.entries.flatMap((entry) => (entry.id < firstId ? { ...entry, isEarlier: true as const } : []));
  const entries = [...older, ...transcript.entries].slice(-MOST_ENTRIES);
  return { ...view, transcript: { ...transcript, entries, lying: { ...earlier.lying, ...transcript.lying } } };
}

const withText = (view: View, { kind, text, blocks, chat }: Reply | News): View =>
  withEntry(view, { kind, text, blocks, chat });

export function withEntry(view: View, entry: Omit<Entry, 'id'>): View {
  if (!entry.text.trim()) return view;
  const { entries } = view.transcript;
  const id = Math.max((entries.at(-1)?.id ?? 0) + 1, Date.now());
  const text = withoutReturnCode(entry.text, view.account?.returnCode);
  const kept = [
    ...entries.slice(entries.length < MOST_ENTRIES ? 0 : ENTRIES_IN_A_LEAF),
    { ...entry, id, text, blocks: text === entry.text ? entry.blocks : undefined },
  ];
  return { ...view, transcript: { ...view.transcript, entries: kept } };
}
