// What can be tried with the thing that was tapped. Where a verb needs a second thing, a second tap picks it.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Option } from '../../server/protocol/options.ts';
import type { GameProps } from '../session/props.ts';
import type { Target } from '../text/names.ts';
import { shown } from '../text/names.ts';
import type { Commander } from './commander.ts';
import { actionsOnPlayer } from './party.tsx';

interface MenuProps extends GameProps {
  readonly target: Target;
  readonly commander: Commander;
  readonly close: () => void;
}

/** With no more than this many likely second things, each is one tap and not two. */
const MOST_UNFOLDED = 3;
/** A world with more verbs than this keeps the unlikely ones behind one more tap, so that they do not bury the story. */
const MOST_SHOWN_AT_ONCE = 8;
/** A story does not say what can be tried, so each thing is offered what nearly every story understands. */
const usualOptions = (name: string): Option[] => [
  ...['examine', 'read', 'open', 'drop'].map((label) => ({ label, command: `${label} ${name}` })),
  { label: 'put in…', command: `put ${name} in ` },
  { label: 'give to…', command: `give ${name} to ` },
];
const EVERYDAY = /^(?:use|drop|get|ask)\b/;

export function OptionsMenu({ session, state, target, commander, close }: MenuProps): JSX.Element {
  const [options, setOptions] = useState<readonly Option[]>();
  const [action, setAction] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const menu = useRef<HTMLElement>(null);
  const { name, kind } = target;

  useLayoutEffect(() => {
    const opener = document.activeElement;
    if (state.story) setOptions(kind === 'player' ? [] : usualOptions(name));
    else void session.commands.ask(`/options ${name}`).then((reply) => setOptions(reply?.options ?? []));
    // Whoever came by keyboard goes back to where they were, unless a command has been left in the field.
    return () => {
      const hasFocus = menu.current?.contains(document.activeElement) || document.activeElement === document.body;
      if (hasFocus && opener instanceof HTMLElement && !matchMedia('(pointer: coarse)').matches) opener.focus();
    };
  }, []);
  useLayoutEffect(() => menu.current?.querySelector<HTMLElement>('.chip')?.focus(), [options, action, showsAll]);

  const all = [...(kind === 'player' ? actionsOnPlayer(state, name) : []), ...(options ?? [])];
  const chip = ({ command, likely }: Option, text: string): JSX.Element => (
    <button
      key={command}
      type="button"
      class={
        likely && !(text !== command && command.startsWith('ask ') && commander.hasGiven(command))
          ? 'chip action'
          : 'chip'
      }
      onClick={() => commander.act(command)}
    >
      {text}
    </button>
  );

  /** An option's own chip, or one for all that share its action, in the place of the first. */
  function folded(option: Option): JSX.Element | undefined {
    const { action, label, likely } = option;
    const alike = all.filter((other) => other.action === action);
    if (action === undefined || alike.length === 1) return chip(option, label);
    if (alike.length <= MOST_UNFOLDED && alike.every((other) => other.likely || other.command.endsWith(' ')))
      return chip(option, label);
    if (alike[0] !== option) return undefined;
    return (
      <button key={action} type="button" class={likely ? 'chip action' : 'chip'} onClick={() => setAction(action)}>
        {action} ›
      </button>
    );
  }

  const isCrowded = !showsAll && new Set(all.map(({ action, label }) => action ?? label)).size > MOST_SHOWN_AT_ONCE;
  const firstLook = (): ComponentChildren => [
    all.map((option) => (option.likely || EVERYDAY.test(option.label)) && folded(option)),
    <button key="" type="button" class="chip" onClick={() => setShowsAll(true)}>
      more ›
    </button>,
  ];

  return (
    <section
      ref={menu}
      class="options"
      aria-label={`What to do with ${name}`}
      aria-busy={!options}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <header>
        <h2>
          {shown(name)} {action && <i>{action} …</i>}
        </h2>
        {action && (
          <button type="button" class="link" onClick={() => setAction(undefined)}>
            Back
          </button>
        )}
        <button type="button" class="link" onClick={close}>
          Close
        </button>
      </header>
      <div class="chips">
        {options?.length === 0 && all.length === 0 && <i>That is no longer here.</i>}
        {options &&
          (action
            ? all.map((option) => option.action === action && chip(option, shown(option.other ?? '')))
            : isCrowded
              ? firstLook()
              : all.map(folded))}
      </div>
    </section>
  );
}
