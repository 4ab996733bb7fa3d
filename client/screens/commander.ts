// Turns taps into commands, or into words of the line that is being typed.
import type { RefObject } from 'preact';
import type { Session } from '../session/session.ts';

export interface Commander {
  /** Runs a line or, if it ends in a space, leaves it in the field. */
  act(line: string): void;
  /** Adds a name to a line that is waiting for one, as "give lamp to " is, and says whether there was such a line. */
  finishWith(name: string): boolean;
  /** Whether the player has given this line lately, so that what is left to ask stands out. */
  hasGiven(line: string): boolean;
}

export function commanderOf(session: Session, field: RefObject<HTMLInputElement | null>): Commander {
  function write(line: string): void {
    if (!field.current) return;
    field.current.value = line;
    field.current.focus();
  }
  return {
    act: (line) => (line.endsWith(' ') && !session.view.secretPrompt ? write(line) : void session.run(line.trim())),
    hasGiven: (line) => session.view.transcript.entries.some(({ kind, text }) => kind === 'typed' && text === line),
    finishWith(name) {
      const line = field.current?.value ?? '';
      const isWaiting = /\S $/.test(line) && !session.view.secretPrompt;
      if (isWaiting) write(line + name);
      return isWaiting;
    },
  };
}
