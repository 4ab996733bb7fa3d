// A story's one keyboard: who has it, what the others suggest, and its keys while the story waits for one.

import type { JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { StoryState } from '../../../server/protocol/state.ts';
import type { ViewProps } from '../../session/props.ts';

/** By the browser's name for each key: what the story is sent, and the button's sign. */
const NAMED_KEYS: Readonly<Record<string, readonly [line: string, sign: string]>> = {
  ArrowUp: ['up', '↑'],
  ArrowDown: ['down', '↓'],
  ArrowLeft: ['left', '←'],
  ArrowRight: ['right', '→'],
  Enter: ['enter', 'Enter'],
  Escape: ['escape', 'Esc'],
};
/** These begin chat or a server command, which can be typed while the story waits. */
const NOT_A_KEY = /['"‘“:/]/;
/** How a story names a key, as in "Q = resume", "Q)", "[Q]" or "press 'q'". */
const KEY_IN_TEXT = /(?:^|[\s'"[(])([A-Za-z\d])(?: ?=|[\])]|['"](?!\w)|: )/g;
const MOST_KEYS_OFFERED = 10;

type KeyboardProps = ViewProps & { readonly story: StoryState; readonly field: RefObject<HTMLInputElement | null> };

export function StoryKeyboard({ session, view, story, field }: KeyboardProps): JSX.Element {
  const { awaited, driver, suggestions = [] } = story;
  const mayType = driver === undefined || driver === view.account?.name;
  return (
    <>
      {driver && (
        <section class="driving chips" aria-label="Keyboard">
          <p class="facts">{mayType ? 'You have the keyboard.' : `${driver} types, and you suggest.`}</p>
          <button type="button" class="link" onClick={() => session.commands.run('/drive all')}>
            Share it
          </button>
          {suggestions.map(({ name, line }) => (
            <button
              key={name}
              type="button"
              class="chip action"
              onClick={() => session.commands.run(`/accept ${name}`)}
            >
              {name}: {line || 'space'}
            </button>
          ))}
        </section>
      )}
      {awaited === 'key' && mayType && !view.secretPrompt && <Keys session={session} view={view} field={field} />}
    </>
  );
}

function Keys({ session, view, field }: Omit<KeyboardProps, 'story'>): JSX.Element {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const isFree = target === field.current || target === document.body;
      const line = key === ' ' ? '' : NAMED_KEYS[key]?.[0];
      if (line === undefined || !isFree || field.current?.value || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      event.stopPropagation();
      session.commands.press(line);
    }
    // A phone's keyboard does not say which key went down, so letters are taken from the field.
    function onInput(event: Event): void {
      const input = field.current;
      const isFirst = input?.value.length === 1 && event instanceof InputEvent && event.inputType.startsWith('insert');
      if (!isFirst || NOT_A_KEY.test(input.value)) return;
      session.commands.press(input.value.trim());
      input.value = '';
    }
    addEventListener('keydown', onKeyDown, { signal, capture: true });
    field.current?.addEventListener('input', onInput, { signal });
    return () => listening.abort();
  }, [session]);

  const latest = view.transcript.entries.findLast(({ kind }) => kind === 'story')?.text ?? '';
  const letters = new Set([...latest.matchAll(KEY_IN_TEXT)].map(([, letter = '']) => letter.toLowerCase()));
  const button = (line: string, sign: string, look = 'chip'): JSX.Element => (
    <button
      key={line}
      type="button"
      class={look}
      aria-label={sign.length === 1 ? line : undefined}
      onClick={() => session.commands.press(line)}
    >
      {sign}
    </button>
  );
  return (
    <section class="keys chips" aria-label="Keys">
      {button('', 'Space', 'chip action')}
      {[...letters].slice(0, MOST_KEYS_OFFERED).map((letter) => button(letter, letter.toUpperCase(), 'chip action'))}
      {Object.values(NAMED_KEYS).map(([line, sign]) => button(line, sign))}
    </section>
  );
}
