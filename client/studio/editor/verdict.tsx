// Whether the world can be won, and what is wrong with it. Each problem leads to its cause.

import { Fragment, type JSX } from 'preact';
import { capitalise, counted } from '../../../server/world/text.ts';
import { describe } from '../document/describe.ts';
import { WHOLE_WORLD } from '../document/parts.ts';
import { pathAt } from '../document/places.ts';
import type { Findings, Flagged } from '../draft/findings.ts';
import type { Workbench } from '../draft/workbench.ts';
import { type CitedPlace, inPlainWords, withCitations } from './citations.ts';

export function headlineOf({ errors, checked }: Findings): [look: 'good' | 'bad' | 'open', text: string] {
  if (errors > 0) return ['bad', `${counted(errors, 'error')} to mend`];
  if (!checked) return ['open', 'Checking…'];
  const { verdict, walkthrough, partyWalkthrough, players } = checked;
  const commands = counted((walkthrough ?? partyWalkthrough ?? []).length, 'command');
  if (verdict === 'winnable')
    return ['good', `It can be won${players ? ` by ${players} players` : ''}, in ${commands}`];
  if (verdict === 'no-goal') return ['open', 'It has no ending yet'];
  return verdict === 'unwinnable' ? ['bad', 'It cannot be won'] : ['open', 'No way to win has been found'];
}

export function Verdict({ bench, findings }: { bench: Workbench; findings: Findings }): JSX.Element {
  const { problems, unlisted, errors, checked, delay } = findings;
  const { draft, buildable, view } = bench;
  const [look, headline] = headlineOf(findings);
  const names = Object.keys(draft.files);
  const isStale = draft.status.type !== 'saved' || (errors === 0 && checked?.revision !== draft.stored.revision);
  const where = ({ path, file, line }: Flagged): string =>
    buildable && view === 'forms'
      ? capitalise(describe(buildable.world, path))
      : `${names.length > 1 ? `${file}, line` : 'Line'} ${line}`;

  function cited(piece: string | CitedPlace, index: number): JSX.Element | string {
    if (typeof piece === 'string') return piece;
    const { place, label } = piece;
    const go = (): void => bench.goTo(place, pathAt(draft.stored.files[place.file] ?? '', place));
    return (
      <Fragment key={index}>
        {' '}
        <button type="button" class="link" onClick={go}>
          {label.trim() || '(show)'}
        </button>
      </Fragment>
    );
  }

  return (
    <section class="verdict" aria-label="Verdict" aria-busy={isStale}>
      <h2 class={look} aria-live="polite">
        {headline}
      </h2>
      {delay && <p class="facts">{delay}</p>}
      {checked?.reason && <p>{withCitations(bench, checked?.citations, checked.reason).map(cited)}</p>}
      {checked?.verdict === 'no-goal' && buildable && (
        <button type="button" class="link" onClick={() => bench.choose(WHOLE_WORLD, 'form')}>
          Go to the endings
        </button>
      )}
      <ul>
        {problems.map((problem, index) => (
          <li key={index}>
            <button
              type="button"
              class={`problem ${problem.severity}`}
              onClick={() => bench.goTo(problem, problem.path)}
            >
              <span class="visually-hidden">{problem.severity}: </span>
              <b>{where(problem)}.</b> {inPlainWords(bench, checked?.citations, problem.message)}{' '}
              <i>{problem.advice}</i>
            </button>
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p class="facts">There are {unlisted} more.</p>}
    </section>
  );
}
