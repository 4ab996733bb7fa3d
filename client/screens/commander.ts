// Turns taps into commands, into words of the line that is being typed, or into a menu of what can be tried.

import type { RefObject } from 'preact';
import type { Session } from '../session/session.ts';
import type { Target } from '../text/names.ts';

export interface Commander {
  /** Runs a line or, if it ends in a space, leaves it in the field. */
  act(line: string): void;
  /** Takes an exit, or offers what can be tried with a thing. If a line is waiting for a name, it gets this one. */
  tap(target: Target): void;
  /** Whether the player has given this line lately, so that what is left to ask stands out. */
  hasGiven(line: string): boolean;
}

export function commanderOf(
  session: Session,
  field: RefObject<HTMLInputElement | null>,
  offer: (target: Target | undefined) => void,
): Commander {
  function write(line: string): void {
    if (!field.current) return;
    field.current.value = line;
    field.current.focus();
  }

  function act(line: string): void {
    offer(undefined);
    if (line.endsWith(' ') && !session.view.secretPrompt) write(line);
    else void session.commands.run(line.trim());
  }

  return {
    act,
    tap(target) {
      const line = field.current?.value ?? '';
      if (target.kind === 'exit') act(`go ${target.name}`);
      else if (/\S $/.test(line) && !session.view.secretPrompt) write(line + target.name);
      else offer(target);
    },
    hasGiven: (line) => session.view.transcript.entries.some(({ kind, text }) => kind === 'typed' && text === line),
  };
}
