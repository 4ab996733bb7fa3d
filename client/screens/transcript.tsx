// The story so far. It follows new text, unless the reader has turned back.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Entry, View } from '../session/view.ts';
import { type Block, typeset } from '../text/typeset.ts';

/** How near the end still counts as at it. */
const SLACK_PX = 24;

export function Transcript({ view: { transcript, waiting } }: { view: View }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lastScrollTop = useRef(0);
  const [hasUnread, setUnread] = useState(false);
  const newest = transcript.entries.at(-1)?.id;
  const lastTyped = transcript.entries.findLast(({ kind }) => kind === 'typed')?.id;

  function follow(): void {
    isFollowing.current = true;
    log.current?.scrollTo({ top: log.current.scrollHeight });
    lastScrollTop.current = log.current?.scrollTop ?? 0;
    setUnread(false);
  }

  /** Only a move upwards is the reader's doing: the end also recedes when text arrives or the keyboard rises. */
  function noteScroll(): void {
    if (!log.current) return;
    const { scrollTop, scrollHeight, clientHeight } = log.current;
    if (scrollHeight - scrollTop - clientHeight < SLACK_PX) {
      isFollowing.current = true;
      setUnread(false);
    } else if (scrollTop < lastScrollTop.current) isFollowing.current = false;
    lastScrollTop.current = scrollTop;
  }

  useLayoutEffect(() => (isFollowing.current ? follow() : setUnread(true)), [newest]);
  useLayoutEffect(follow, [lastTyped, waiting.length]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => isFollowing.current && follow());
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="transcript">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div ref={log} role="log" aria-label="Transcript" tabIndex={0} onScroll={noteScroll}>
        {transcript.entries.map((entry) => (
          <Passage key={entry.id} entry={entry} />
        ))}
        {waiting.length > 0 && (
          <p class="typed waiting" aria-hidden="true">
            {waiting.join('\n')}
          </p>
        )}
      </div>
      {hasUnread && (
        <button type="button" class="button more" onClick={follow}>
          More below ↓
        </button>
      )}
    </div>
  );
}

function Passage({ entry }: { entry: Entry }): JSX.Element {
  return useMemo(() => {
    const { kind, text, speaker } = entry;
    // What a player wrote is never read for its shape, so it cannot pass for the story.
    if (kind === 'typed' || kind === 'chat') return <p class={kind}>{withSpeaker(text.trim(), speaker)}</p>;
    return <div class={kind}>{typeset(text).map(setBlock)}</div>;
  }, [entry]);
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

function setBlock({ form, text }: Block): JSX.Element {
  if (form === 'heading') return <h2>{text}</h2>;
  return form === 'drawing' ? <pre>{text}</pre> : <p class={form}>{text}</p>;
}
