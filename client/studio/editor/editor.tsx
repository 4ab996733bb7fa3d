// The editor: the map and the contents, the form or the text, and the verdict with test play.

import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { DraftContent, Feedback } from '../../../server/protocol/studio.ts';
import { isTooLarge } from '../document/reading.ts';
import type { Findings } from '../draft/findings.ts';
import { useFindings } from '../draft/findings.ts';
import type { OpenDraft } from '../draft/open-draft.ts';
import type { UnsavedEdits } from '../draft/unsaved.ts';
import { captionsOf } from '../map/captions.ts';
import { WorldMap } from '../map/world-map.tsx';
import type { Behind } from '../play/play-panel.tsx';
import { PlayPanel } from '../play/play-panel.tsx';
import { solutionOf, TestGame } from '../play/test-game.ts';
import { useTestPlay } from '../play/test-play.ts';
import { draftPath } from '../requests.ts';
import { useAnswer } from '../use-answer.ts';
import { EditPane } from './edit-pane.tsx';
import { FeedbackPanel } from './feedback.tsx';
import { Outline } from './outline.tsx';
import { Tabs } from './tabs.tsx';
import { TopBar } from './top-bar.tsx';
import { useWorkbench } from './use-workbench.ts';
import { headlineOf, Verdict } from './verdict.tsx';

const FEEDBACK_EVERY_MS = 15_000;

export interface OpenedDraft {
  readonly content: DraftContent;
  readonly unsaved: UnsavedEdits;
}

export function Editor({ content, unsaved }: OpenedDraft): JSX.Element {
  const bench = useWorkbench(content, unsaved);
  const { draft, buildable } = bench;
  const findings = useFindings(draft.slug, draft.stored);
  const { playable, checked, problems } = findings;
  const play = useTestPlay(draft.slug, playable?.world);
  const [heard, hearAgain] = useAnswer<Feedback>(draftPath(draft.slug, '/feedback'), FEEDBACK_EVERY_MS);
  const [side, setSide] = useState<'play' | 'feedback'>('play');
  const solution = useMemo(() => checked && solutionOf(checked), [checked]);
  const route = useMemo(
    () => (playable && solution ? new TestGame(playable.world, solution).route : []),
    [playable, solution],
  );

  // The contents stay in place while the text is half typed.
  const outlined = useRef(buildable?.world);
  outlined.current = buildable?.world ?? outlined.current;

  const feedback = heard?.ok ? heard.body : undefined;
  const notes = feedback?.notes.length;
  const world = buildable?.world ?? playable?.definition;
  const title = world?.title || content.title;
  const captions = captionsOf({ start: world?.start ?? '', problems, testGame: play.testGame, feedback });
  const [look, headline] = headlineOf(findings);
  useEffect(() => {
    document.title = `${title} · Studio`;
  }, [title]);
  useEffect(() => (side === 'feedback' ? hearAgain() : undefined), [side]);

  return (
    <div class="studio editor" data-pane={bench.pane} data-view={bench.view}>
      <TopBar bench={bench} title={title} />
      <main>
        <div class="pane map-pane">
          {world && !isTooLarge(world) ? (
            <WorldMap {...{ bench, world, route, captions }} compiled={buildable ? undefined : playable?.world} />
          ) : (
            <p class="empty">{world ? 'It is too large for a map.' : 'The map appears once it has no errors.'}</p>
          )}
          {outlined.current && <Outline bench={bench} world={outlined.current} />}
        </div>
        <EditPane bench={bench} findings={findings} />
        <div class="pane play-pane">
          <Verdict bench={bench} findings={findings} />
          <Tabs
            labels={{ play: 'Test play', feedback: `From players${notes ? ` (${notes})` : ''}` }}
            current={side}
            choose={setSide}
          />
          {side === 'play' ? (
            <PlayPanel {...play} solution={solution} behind={whyBehind(draft, findings)} />
          ) : (
            <FeedbackPanel {...{ bench, world, feedback }} reload={hearAgain} />
          )}
        </div>
      </main>
      <footer>
        <p class={look}>{headline}</p>
        <Tabs
          labels={{ map: 'Map', edit: 'Edit', play: 'Test' }}
          current={bench.pane}
          choose={(pane) => bench.turnTo(pane)}
        />
      </footer>
    </div>
  );
}

/** Test play runs what the server last made of the draft. */
function whyBehind({ status, stored }: OpenDraft, { errors, delay, playable }: Findings): Behind | undefined {
  if (status.type !== 'saved' && status.type !== 'saving') return 'unsaved';
  if (errors > 0) return 'errors';
  return delay && playable?.revision !== stored.revision ? 'unsaved' : undefined;
}
