// Choosing what the party plays next.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Form } from '../controls/form.tsx';
import type { DialogProps } from '../session/props.ts';

/** The others are each offered a place in the new game. */
export function Onward({ session, view: { state, lobby, offer }, close }: DialogProps): JSX.Element | null {
  useEffect(() => void (lobby || session.commands.ask('/worlds')), [session]);
  if (!state) return null;
  const others = lobby?.worlds.filter(({ id }) => id !== state.world) ?? [];

  function go(line: string): Promise<void> {
    close();
    return session.commands.travel(line);
  }

  if (offer) {
    return (
      <div class="form">
        <button type="button" class="button primary" onClick={() => go(offer.accept)}>
          Join {offer.from} in {offer.title}
        </button>
      </div>
    );
  }
  return (
    <Form action={state.party ? 'Go on together' : 'Go on'} submit={(field) => go(`/onward ${field('world')}`)}>
      <label>
        What next?
        <select key={others.length} name="world">
          {others.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
          <option value={state.world}>{state.title}, again</option>
        </select>
      </label>
    </Form>
  );
}
