// Where commands are typed, with history on the arrow keys and completion on Tab.
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewProps } from '../session/props.ts';
import { completions } from '../text/completion.ts';

const LONGEST_LINE = 4096;

export function CommandLine({
  session,
  view,
  field,
}: ViewProps & { field: RefObject<HTMLInputElement | null> }): JSX.Element {
  const { state, lobby, secretPrompt, suggestion, status } = view;
  const offered = useRef<string[]>([]);
  const canSend = status === 'connected' || status === 'reconnecting';

  useLayoutEffect(() => {
    // On a touch screen, focus would raise the keyboard over the opening lines.
    if (canSend && matchMedia('(pointer: fine)').matches) field.current?.focus();
  }, [view.transcript.of, canSend]);

  useLayoutEffect(() => {
    // After a click on the map or in the sidebar, the player can simply go on typing.
    function takeFocus({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) field.current?.focus();
    }
    addEventListener('keydown', takeFocus);
    return () => removeEventListener('keydown', takeFocus);
  }, [field]);

  useLayoutEffect(() => {
    // If the host forgets its question, half a password must not be left on show.
    if (field.current) field.current.value = '';
  }, [secretPrompt]);

  /** Each Tab offers the next completion. After the last, Tab moves on as usual, so the field is never a trap. */
  function complete(line: string): string | undefined {
    if (!offered.current.includes(line)) offered.current = completions(line, state, lobby);
    return offered.current[offered.current.indexOf(line) + 1];
  }

  function replacementFor({ key, shiftKey, isComposing }: KeyboardEvent, line: string): string | undefined {
    if (secretPrompt || shiftKey || isComposing) return undefined;
    if (key === 'Tab') return complete(line);
    if (key === 'ArrowUp') return session.history.browse('back', line);
    return key === 'ArrowDown' ? session.history.browse('forward', line) : undefined;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!field.current) return;
    session.enter(field.current.value.trim());
    field.current.value = '';
  }

  return (
    <form class="command-line" onSubmit={submit}>
      {suggestion && (
        <button type="button" class="button suggestion" onClick={() => session.run(suggestion)}>
          Try “{suggestion}”
        </button>
      )}
      <label for="command" class="visually-hidden">
        Command
      </label>
      <input
        ref={field}
        id="command"
        placeholder={state ? 'What do you do?' : 'join CODE, who, help…'}
        {...(secretPrompt ? { type: 'password', placeholder: secretPrompt } : { type: 'text' })}
        disabled={!canSend}
        maxLength={LONGEST_LINE}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={(event) => {
          const replacement = replacementFor(event, event.currentTarget.value);
          if (replacement === undefined) return;
          event.preventDefault();
          event.currentTarget.value = replacement;
        }}
      />
      <button type="submit" class="link" disabled={!canSend}>
        Send
      </button>
      {state && (
        <button type="button" class="link" disabled={!canSend} onClick={() => session.run('/hint')}>
          Hint
        </button>
      )}
    </form>
  );
}
