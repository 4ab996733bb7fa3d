// The tab's title: where the player is or, while they are looking elsewhere, who has spoken.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { View } from '../session/view.ts';
import { shown } from '../text/names.ts';

export function useTabTitle({ state, serverName = 'Rushlight', transcript, account }: View): void {
  const [hiddenAfter, setHiddenAfter] = useState<number>();
  const newest = useRef(0);
  newest.current = transcript.entries.at(-1)?.id ?? 0;

  useLayoutEffect(() => {
    const note = (): void => setHiddenAfter(document.hidden ? newest.current : undefined);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);

  const missed =
    hiddenAfter === undefined
      ? []
      : transcript.entries.filter(({ id, chat }) => id > hiddenAfter && chat && chat.speaker !== account?.name);
  const news = missed.length > 0 ? `(${missed.length}) ${missed.at(-1)?.chat?.speaker} spoke · ` : '';
  const title = news + (state ? `${shown(state.room.name)} · ${state.title}` : serverName);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
