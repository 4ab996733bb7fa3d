// Where commands are typed, with history on the arrow keys and completion on Tab.

import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { AS_TYPED } from '../controls/form.tsx';
import type { ViewProps } from '../session/props.ts';
import { completions } from '../text/completion.ts';
import { turnPage } from './transcript.tsx';

const LONGEST_LINE = 4096;

interface LineProps extends ViewProps {
  readonly field: RefObject<HTMLInputElement | null>;
  /** Given where the header has no room for the menu. */
  readonly openMenu: (() => void) | undefined;
}

export function CommandLine({ session, view, field, openMenu }: LineProps): JSX.Element {
  const { state, lobby, secretPrompt, suggestion } = view;
  const offered = useRef<string[]>([]);
  const canSend = view.closure === undefined;

  useLayoutEffect(() => {
    // On a touch screen, focus would raise the keyboard over the opening lines.
    if (canSend && matchMedia('(pointer: fine)').matches) field.current?.focus();
  }, [view.transcript.of, canSend]);

  useLayoutEffect(() => {
    // After a click on the map or in the sidebar, the player can simply go on typing.
    function takeFocus({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      const isText = /^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey;
      if (isText && !(target instanceof HTMLInputElement)) field.current?.focus();
    }
    addEventListener('keydown', takeFocus);
    return () => removeEventListener('keydown', takeFocus);
  }, [field]);

  useLayoutEffect(() => {
    // When a question goes, half a password must not be left on show.
    if (field.current && !secretPrompt) field.current.value = '';
  }, [secretPrompt]);

  /** Each Tab offers the next completion. Only from an empty line does it move on, so that a line is never cut short. */
  function complete(line: string): string | undefined {
    if (!line.trim()) return undefined;
    if (!offered.current.includes(line)) offered.current = completions(line, state, lobby);
    return offered.current[(offered.current.indexOf(line) + 1) % offered.current.length] ?? line;
  }

  function replacementFor({ key, shiftKey, isComposing }: KeyboardEvent, line: string): string | undefined {
    if (secretPrompt || shiftKey || isComposing) return undefined;
    if (key === 'Tab') return complete(line);
    if (key === 'ArrowUp') return session.commands.history.browse('back', line);
    return key === 'ArrowDown' ? session.commands.history.browse('forward', line) : undefined;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!field.current) return;
    session.commands.enter(field.current.value.trim());
    field.current.value = '';
  }

  const button = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="link" disabled={!canSend} onClick={act}>
      {label}
    </button>
  );

  return (
    <form class="command-form" onSubmit={submit}>
      {suggestion && (
        <button
          type="button"
          class="button suggestion"
          disabled={!canSend}
          onClick={() => session.commands.run(suggestion)}
        >
          Try “{suggestion.replace(/^\//, '')}”
        </button>
      )}
      <label for="command" class={secretPrompt ? 'facts' : 'visually-hidden'}>
        {secretPrompt ?? 'Command'}
      </label>
      <div class="command-line">
        {openMenu && (
          <button type="button" class="link menu-button" aria-label="Menu" onClick={openMenu}>
            <svg viewBox="0 0 18 14" width="18" height="14" aria-hidden="true">
              <path d="M0 1h18M0 7h18M0 13h18" />
            </svg>
          </button>
        )}
        <input
          ref={field}
          id="command"
          {...(secretPrompt
            ? { type: 'password' }
            : {
                type: 'text',
                placeholder: state
                  ? state.story?.awaited === 'key'
                    ? 'Press a key'
                    : 'What do you do?'
                  : 'join CODE, who, help…',
              })}
          disabled={!canSend}
          maxLength={LONGEST_LINE}
          autocomplete="off"
          autocapitalize="none"
          {...AS_TYPED}
          enterkeyhint="send"
          onKeyDown={(event) => {
            if (event.key === 'PageUp' || event.key === 'PageDown') {
              event.preventDefault();
              turnPage(event.key === 'PageUp' ? -1 : 1);
            }
            const replacement = replacementFor(event, event.currentTarget.value);
            if (replacement === undefined) return;
            event.preventDefault();
            event.currentTarget.value = replacement;
          }}
        />
        <button type="submit" class="link" disabled={!canSend}>
          Send
        </button>
        {secretPrompt
          ? button('Cancel', () => session.commands.enter(''))
          : state &&
            (state.story
              ? button('Undo', () => session.commands.run('undo'))
              : button('Hint', () => session.commands.run('/hint')))}
      </div>
    </form>
  );
}
