// The middle of the editor: the chosen part's form, or the text.

import type { JSX } from 'preact';
import { capitalise } from '../../../server/world/text.ts';
import { LATEST_VERSION } from '../../../server/world/version.ts';
import { Act } from '../../controls/act.tsx';
import { describe, nameOfPart } from '../document/describe.ts';
import { partAround } from '../document/parts.ts';
import { isTooLarge, MOST_PARTS } from '../document/reading.ts';
import type { Findings } from '../draft/findings.ts';
import type { Workbench } from '../draft/workbench.ts';
import { PartForm } from '../forms/part-form.tsx';
import { createDraft } from '../home/create.ts';
import { TextView } from '../text/text-view.tsx';
import { inPlainWords } from './citations.ts';
import { Tabs } from './tabs.tsx';
import { NOT_SAVED } from './versions.tsx';

interface PaneProps {
  readonly bench: Workbench;
  readonly findings: Findings;
}

export function EditPane({ bench, findings }: PaneProps): JSX.Element {
  const { buildable, view, chosen } = bench;
  const world = view === 'forms' ? buildable?.world : undefined;
  const own = world ? findings.problems.filter(({ path }) => partAround(world, path).join() === chosen.join()) : [];
  return (
    <section class="pane edit-pane" aria-label="Editor">
      <Tabs
        labels={{ ...(buildable && { forms: 'Forms' }), text: 'Text' }}
        current={view}
        choose={(next) => bench.show(next)}
      />
      {world ? <PartForm bench={bench} world={world} /> : <TextView bench={bench} problems={findings.problems} />}
      {/* These go below, so that nothing moves under the pointer as they come and go. */}
      {own.slice(0, 2).map(({ severity, message, advice, path }, index) => (
        <p key={index} class={`problem ${severity}`}>
          {world && describe(world, path) !== nameOfPart(world, chosen) && <b>{capitalise(describe(world, path))}. </b>}
          {inPlainWords(bench, findings.checked?.citations, message)} <i>{advice}</i>
        </p>
      ))}
      <Limitation bench={bench} findings={findings} />
    </section>
  );
}

/** Why the forms are missing, or some of them, and what would bring them. */
function Limitation({ bench, findings: { errors, playable } }: PaneProps): JSX.Element | null {
  const { draft, buildable } = bench;
  if (buildable?.world.rushlight === LATEST_VERSION) return null;
  if (playable && isTooLarge(playable.definition)) {
    return (
      <p class="limitation">
        The forms can show {MOST_PARTS.toLocaleString('en')} rooms, things and rules, which is the limit.
      </p>
    );
  }
  const isNative = draft.stored.format === 'native' && Object.keys(draft.files).length === 1;
  if (!buildable && (errors > 0 || isNative))
    return <p class="limitation">The forms cannot show it until that is mended. Undo and History can take you back.</p>;
  const convert = async (): Promise<void> =>
    bench.tell((await draft.save()) ? await createDraft({ convert: draft.slug }) : NOT_SAVED);
  return (
    <p class="limitation">
      {buildable
        ? `${buildable.world.rushlight === 1 ? 'Topics, routes, darkness and goals' : 'Roles, secrets, choices and vehicles'} need the latest format.`
        : 'The forms need one file, in the native format.'}{' '}
      <Act act={convert}>Convert a copy</Act>
    </p>
  );
}
