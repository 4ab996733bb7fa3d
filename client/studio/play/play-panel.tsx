// Test play, beside the editor.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AS_TYPED } from '../../controls/form.tsx';
import { Choices } from '../../screens/choices.tsx';
import { Transcript } from '../../screens/transcript.tsx';
import { MOST_ENTRIES } from '../../session/view.ts';
import { type Cue, OPENING, type Script } from './test-game.ts';
import type { TestPlay } from './test-play.ts';

interface PlayProps extends TestPlay {
  readonly solution: Script | undefined;
  /** What keeps the latest edits out of it. */
  readonly behind: Behind | undefined;
}

const BEHIND = {
  errors: 'This is the last version that had no errors.',
  unsaved: 'Test play is behind: your latest edits come into it once the server has them.',
};
export type Behind = keyof typeof BEHIND;

const MOST_TESTERS = 4;

export function PlayPanel({ script, testGame, setScript, add, solution, behind }: PlayProps): JSX.Element {
  const [wanted, setPlayer] = useState(1);
  const [line, setLine] = useState('');
  const testers = testGame?.testers ?? [];
  const player = Math.min(wanted, testers.length);
  const tester = testers[player - 1];
  if (!tester)
    return <p class="empty">{behind === 'errors' ? 'Mend the errors, and you can play it here.' : 'Opening…'}</p>;

  const isOnSolution = script.seed === solution?.seed && script.cues.every((cue, at) => isSame(cue, solution.cues[at]));
  const nextStep = solution?.cues.findIndex(
    (cue, at) => cue.line !== undefined && (!isOnSolution || at >= script.cues.length),
  );
  const next = solution?.cues[nextStep ?? -1];
  const typed = script.cues.findLast((cue) => cue.line !== undefined)?.line;

  function stepOn(): void {
    if (!solution || !next || nextStep === undefined) return;
    setScript({ seed: solution.seed, cues: solution.cues.slice(0, nextStep + 1) });
    setPlayer(next.player);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (line.trim()) add({ player, line });
    setLine('');
  }

  function addPlayer(): void {
    add({ player: testers.length + 1 });
    setPlayer(testers.length + 1);
  }

  return (
    <div class="test-play">
      <div class="toolbar">
        {testers.length > 1 &&
          testers.map(({ name }, index) => (
            <button
              key={name}
              type="button"
              class="pill"
              aria-pressed={index + 1 === player}
              onClick={() => setPlayer(index + 1)}
            >
              {name}
            </button>
          ))}
        {testers.length < MOST_TESTERS && (
          <button type="button" class="link" onClick={addPlayer}>
            Add a player
          </button>
        )}
        <button
          type="button"
          class="link"
          data-repeats
          disabled={script.cues.length < 2}
          onClick={() => setScript({ ...script, cues: script.cues.slice(0, -1) })}
        >
          Step back
        </button>
        <button type="button" class="link" disabled={script.cues.length < 2} onClick={() => setScript(OPENING)}>
          Start over
        </button>
      </div>
      {behind && <p class="facts">{BEHIND[behind]}</p>}
      <Transcript key={player} entries={tester.entries.slice(-MOST_ENTRIES)} waiting={[]} />
      <Choices choices={testGame?.choicesOf(tester)} pick={(line) => add({ player, line })} />
      <form onSubmit={submit}>
        <input
          aria-label={`Command for ${tester.name}`}
          placeholder="Type a command"
          value={line}
          maxLength={1000}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          data-own-undo
          {...AS_TYPED}
          onInput={({ currentTarget }) => setLine(currentTarget.value)}
          onKeyDown={({ key }) => key === 'ArrowUp' && typed && setLine(typed)}
        />
      </form>
      {solution && (
        <button type="button" class="link walkthrough" data-repeats aria-disabled={!next} onClick={stepOn}>
          {!next
            ? 'That was the whole walkthrough'
            : isOnSolution
              ? `Walkthrough: ${next.line}`
              : 'Start the walkthrough'}
        </button>
      )}
    </div>
  );
}

const isSame = (cue: Cue, other: Cue | undefined): boolean => cue.player === other?.player && cue.line === other.line;
