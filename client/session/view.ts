// All that the page shows, and how a message from the host changes it.
import type { AccountSummary, Lobby, News, Reply, SaveSummary, TextKind } from '../../server/protocol/messages.ts';
import type { State } from '../../server/protocol/state.ts';
import { withoutReturnCode } from '../text/secrets.ts';
import type { LinkStatus } from './link.ts';

export const MOST_ENTRIES = 400;

export interface Entry {
  readonly id: number;
  readonly kind: TextKind | 'typed';
  readonly text: string;
  readonly speaker?: string;
}

export interface Transcript {
  /** Whose it is, and of which game. Moving to another starts a fresh page. */
  readonly of: string;
  readonly entries: readonly Entry[];
}

export interface View {
  readonly status: LinkStatus;
  readonly account?: AccountSummary;
  readonly lobby?: Lobby;
  readonly state: State | null;
  readonly saves?: readonly SaveSummary[];
  readonly transcript: Transcript;
  /** Commands that have had no reply yet, as the transcript will show them. */
  readonly waiting: readonly string[];
  /** The host's question, while the next line is a password. */
  readonly secretPrompt?: string;
  readonly suggestion?: string;
  /** Something that the player must not miss, such as why an invitation failed. */
  readonly alert?: string;
}

export const BLANK: View = {
  status: 'idle',
  state: null,
  transcript: { of: '', entries: [] },
  waiting: [],
};

/** Takes in all but the message's text. */
export function withDetails(view: View, message: Reply | News): View {
  const account = message.account ?? view.account;
  // A player who has dozed off has no state, but is not in the lobby.
  const state = message.state ?? (message.state === null && message.lobby ? null : view.state);
  const of = account ? `${account.name} ${state?.game ?? ''}` : view.transcript.of;
  return {
    ...view,
    account,
    state,
    lobby: message.lobby ?? view.lobby,
    saves: message.saves ?? view.saves,
    transcript: of === view.transcript.of ? view.transcript : { of, entries: [] },
    ...(message.type === 'reply' && {
      secretPrompt: message.secret ? message.prompt : undefined,
      suggestion: message.suggestion,
    }),
  };
}

export function withText(view: View, { kind, text, chat, lobby }: Reply | News): View {
  const isShownAsCards = lobby && !view.state;
  return isShownAsCards ? view : withEntry(view, { kind, text, speaker: chat?.speaker });
}

export function withEntry(view: View, entry: Omit<Entry, 'id'>): View {
  if (!entry.text.trim()) return view;
  const { of, entries } = view.transcript;
  const id = (entries.at(-1)?.id ?? 0) + 1;
  const text = withoutReturnCode(entry.text, view.account?.returnCode);
  return { ...view, transcript: { of, entries: [...entries.slice(1 - MOST_ENTRIES), { ...entry, id, text }] } };
}
