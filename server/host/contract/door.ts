// What the command line tells the host of its door. It is apart, so that every subcommand need not load the host.
import type { Authors } from '../../protocol/messages.ts';

/** Who may come in, as the host's flags have it. */
export interface Door {
  readonly name: string;
  readonly passphrase?: string;
  readonly allowsGuests: boolean;
  readonly authors: Authors;
}

export const OPEN_DOOR: Door = { name: 'Rushlight', allowsGuests: true, authors: 'members' };
