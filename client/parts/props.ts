// What most parts of the page are given.
import type { State } from '../../server/protocol/state.ts';
import type { Session } from '../session/session.ts';
import type { View } from '../session/view.ts';

export interface ViewProps {
  readonly session: Session;
  readonly view: View;
}

export interface GameProps {
  readonly session: Session;
  readonly state: State;
}
