// The story so far. It follows new text as far as it can be read, unless the reader has turned back.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Entry, View } from '../session/view.ts';
import { ENTRIES_IN_A_LEAF } from '../session/view.ts';
import type { Tapping } from './blocks.tsx';
import { Blocks } from './blocks.tsx';

/** How near the end still counts as at it. */
const SLACK_PX = 24;
/** How much of one page is still shown on the next. */
const OVERLAP_PX = 80;
const MOST_PAGES = 5;
/** Only the latest passages can be touched, however long the player has been in one room. */
const MOST_TOUCHABLE = 40;

interface TranscriptProps {
  readonly entries: readonly Entry[];
  readonly waiting: View['waiting'];
  readonly touch?: Tapping;
}

/** Turns a page of the story, from wherever the focus is. */
export function turnPage(direction: 1 | -1): void {
  const log = document.querySelector('[role="log"]');
  log?.scrollBy({ top: direction * (log.clientHeight - OVERLAP_PX) });
}

export function Transcript({ entries, waiting, touch }: TranscriptProps): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const newest = entries.at(-1)?.id ?? 0;
  const lastTyped = entries.findLast(({ kind }) => kind === 'typed')?.id;
  /** The first entry that may be unread, which is never scrolled out of sight. None, once the reader has turned back. */
  const anchor = useRef<number | undefined>(newest);
  const latest = useRef(entries);
  latest.current = entries;
  const lastScrollTop = useRef(0);
  const [hasUnread, setUnread] = useState(false);
  /** Who has spoken, below what is in sight. */
  const [unheard, setUnheard] = useState<string>();

  const isAtEnd = ({ scrollTop, scrollHeight, clientHeight }: Element): boolean =>
    scrollHeight - scrollTop - clientHeight < SLACK_PX;

  function follow(): void {
    const element = log.current;
    if (!element) return;
    if (anchor.current !== undefined) {
      const from = anchor.current;
      const unread = latest.current[latest.current.findLastIndex(({ id }) => id < from) + 1];
      const first = element.querySelector<HTMLElement>(`[data-entry="${unread?.id}"]`);
      element.scrollTo({ top: first ? first.offsetTop - SLACK_PX : element.scrollHeight });
      lastScrollTop.current = element.scrollTop;
    }
    noteUnread(element);
  }

  function noteUnread(element: HTMLElement): void {
    const lastChat = [...element.querySelectorAll<HTMLElement>('.chat')].at(-1);
    const isBelow = lastChat && lastChat.offsetTop > element.scrollTop + element.clientHeight - SLACK_PX * 2;
    setUnheard((isBelow && lastChat.querySelector('b')?.textContent) || undefined);
    setUnread(!isAtEnd(element));
  }

  /** The end also recedes when text arrives or the keyboard rises, so only a change of place is the reader's doing. */
  function noteScroll(): void {
    const element = log.current;
    if (!element || element.scrollTop === lastScrollTop.current) return;
    lastScrollTop.current = element.scrollTop;
    anchor.current = isAtEnd(element) ? newest + 1 : undefined;
    if (hasUnread) noteUnread(element);
  }

  /** Turns a page or, from a long way back, goes to the end. */
  function readOn(): void {
    const element = log.current;
    if (!element) return;
    // The button may now go, and would take the focus with it.
    element.focus({ preventScroll: true });
    const page = element.clientHeight - OVERLAP_PX;
    const isNear = element.scrollHeight - element.scrollTop < page * MOST_PAGES;
    element.scrollBy({ top: isNear ? page : element.scrollHeight });
  }

  const previous = useRef({ newest, lastTyped, waiting: 0 });
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = { newest, lastTyped, waiting: waiting.length };
    if (lastTyped !== before.lastTyped) anchor.current = lastTyped;
    else if (waiting.length > before.waiting) anchor.current = newest + 1;
    else if (newest !== before.newest && !hasUnread && anchor.current !== undefined) anchor.current = before.newest + 1;
    follow();
  }, [newest, waiting.length, entries[0]]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  const lastRoom = entries.findLastIndex(({ blocks }) => blocks?.some(({ form }) => form === 'heading'));
  const touchableFrom = entries[Math.max(lastRoom, entries.length - MOST_TOUCHABLE, 0)]?.id ?? 0;

  return (
    <div class="transcript">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div ref={log} role="log" aria-label="Transcript" tabIndex={0} onScroll={noteScroll}>
        {leavesOf(entries).map((leaf) => (
          <Leaf key={leaf[0]?.id} entries={leaf} touchableFrom={touchableFrom} touch={touch} />
        ))}
        {waiting.length > 0 && (
          <p class="typed waiting" aria-hidden="true">
            {waiting.join('\n')}
          </p>
        )}
      </div>
      {hasUnread && (
        <button type="button" class="more" onClick={readOn}>
          {unheard && <b>{unheard} says something · </b>}More below ↓
        </button>
      )}
    </div>
  );
}

/** A long transcript is drawn a leaf at a time, so that a new line costs only the last leaf. */
function leavesOf(entries: readonly Entry[]): Entry[][] {
  const leaves: Entry[][] = [];
  for (const entry of entries) {
    const leaf = leaves.at(-1);
    if (leaf && leaf.length < ENTRIES_IN_A_LEAF && leaf[0]?.isEarlier === entry.isEarlier) leaf.push(entry);
    else leaves.push([entry]);
  }
  return leaves;
}

interface LeafProps {
  readonly entries: readonly Entry[];
  readonly touchableFrom: number;
  readonly touch: Tapping | undefined;
}

function Leaf({ entries, touchableFrom, touch }: LeafProps): JSX.Element {
  const last = entries.at(-1);
  const isTouchable = (last?.id ?? 0) >= touchableFrom;
  return useMemo(
    () => (
      // What was read on another day is not news to a screen reader.
      <div class={last?.isEarlier ? 'earlier' : undefined} aria-live={last?.isEarlier ? 'off' : undefined}>
        {entries.map((entry) => (
          <Passage key={entry.id} entry={entry} touch={entry.id >= touchableFrom ? touch : undefined} />
        ))}
      </div>
    ),
    [last, isTouchable && touchableFrom, isTouchable && touch],
  );
}

export function Passage({ entry, touch }: { entry: Entry; touch?: Tapping }): JSX.Element {
  return useMemo(() => {
    const { id, kind, text, chat } = entry;
    // What a player wrote is never read for its shape, so it cannot pass for the story.
    if (kind === 'typed' || kind === 'chat')
      return (
        <p class={kind} data-entry={id} data-channel={chat?.channel}>
          {withSpeaker(text.trim(), chat?.speaker)}
        </p>
      );
    return (
      <div class={kind} data-entry={id}>
        <Blocks words={entry} touch={touch} />
      </div>
    );
  }, [entry, touch]);
}

function withSpeaker(text: string, speaker: string | undefined): JSX.Element | string {
  const start = speaker ? text.indexOf(speaker) : -1;
  if (!speaker || start < 0 || start > '* '.length) return text;
  return (
    <>
      {text.slice(0, start)}
      <b>{speaker}</b>
      {text.slice(start + speaker.length)}
    </>
  );
}
