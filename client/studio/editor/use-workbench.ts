// Ties a workbench to the page: its keys, its comings and goings, and its line to the server.

import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { DraftContent } from '../../../server/protocol/studio.ts';
import { slot } from '../../session/storage.ts';
import type { UnsavedEdits } from '../draft/unsaved.ts';
import { openTabs } from '../draft/unsaved.ts';
import type { Layout } from '../draft/workbench.ts';
import { Workbench } from '../draft/workbench.ts';
import { firstNotice } from '../home/create.ts';
import { request } from '../requests.ts';

export function useWorkbench(content: DraftContent, unsaved: UnsavedEdits): Workbench {
  const layout = slot<Layout>('sessionStorage', `layout ${content.slug}`);
  const [, setChanges] = useState(0);
  const [bench] = useState(() => {
    const onChange = (): void => setChanges((count) => count + 1);
    return new Workbench(content, { request, unsaved, onChange }, layout.read());
  });
  useLayoutEffect(() => layout.write(bench.layout));

  useEffect(() => {
    const { draft } = bench;
    const listening = new AbortController();
    const { signal } = listening;
    // A field that changes on being left must not lose what it holds to a tab that is closed.
    const leaveField = (): void => document.querySelector<HTMLElement>('input[data-own-undo]:focus')?.blur();

    function onKeyDown(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      const isOwn = event.target instanceof Element && event.target.closest('[data-own-undo], dialog');
      if (key === 's') void draft.save();
      else if ((key === 'z' || key === 'y') && !isOwn) bench.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      else return;
      event.preventDefault();
    }

    function onLeaving(event: Event): void {
      leaveField();
      if (draft.status.type !== 'saved') event.preventDefault();
    }

    // When what has the focus goes, the keyboard carries on from the nearest heading, and not from the top.
    let focused: EventTarget | null = null;
    const removals = new MutationObserver(() => {
      if (!(focused instanceof Element) || focused.isConnected || document.activeElement !== document.body) return;
      const heading =
        document.querySelector<HTMLElement>('dialog h2') ?? document.querySelector<HTMLElement>('.part-form h2');
      heading?.focus({ preventScroll: true });
    });
    removals.observe(document.body, { childList: true, subtree: true });

    addEventListener(
      'focusin',
      ({ target }) => {
        focused = target;
      },
      { signal },
    );
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('beforeunload', onLeaving, { signal });
    addEventListener('online', () => void draft.save(), { signal });
    addEventListener('focus', () => void draft.refresh(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && void draft.save(), { signal });
    bench.tell(firstNotice.read());
    firstNotice.write(undefined);
    openTabs.add(draft.tab);
    void draft.save();
    return () => {
      openTabs.delete(draft.tab);
      listening.abort();
      removals.disconnect();
      draft.close();
    };
  }, [bench]);
  return bench;
}
