// What most parts of the page are given.
import type { State } from '../../server/protocol/state.ts';
import type { Session } from './session.ts';
import type { View } from './view.ts';

export interface ViewProps {
  readonly session: Session;
  readonly view: View;
}

export interface GameProps {
  readonly session: Session;
  readonly state: State;
}

export type DialogName =
  'invite' | 'saves' | 'game' | 'journal' | 'note' | 'ending' | 'account' | 'transcript' | 'display';

export interface DialogProps extends ViewProps {
  readonly close: () => void;
}
