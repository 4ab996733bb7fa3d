// Who may come in, and who may write worlds.
import { useEffect, useState } from 'preact/hooks';
import type { DoorSummary } from '../../server/protocol/messages.ts';

/** Until the server has answered, or if it does not, nothing is held back: the host says what it refuses. */
export function useDoor(): DoorSummary {
  const [door, setDoor] = useState<DoorSummary>({ name: 'Rushlight', guests: true, authors: 'members', database: '' });
  useEffect(() => {
    fetch('api/server')
      .then((response) => response.json())
      .then(setDoor, () => {});
  }, []);
  return door;
}
