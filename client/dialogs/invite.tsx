// The ways to bring a friend into this game: by name, by a link, or by its QR code.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { AS_TYPED, Form } from '../controls/form.tsx';
import { isOnlyHere, ShareLink } from '../controls/share-link.tsx';
import { textOf } from '../session/commands.ts';
import type { DialogProps } from '../session/props.ts';

const MOST_LISTED = 6;

export function InviteDialog({ session, view, close }: DialogProps): JSX.Element {
  const code = view.state?.game;
  const [link, setLink] = useState(new URL(`?join=${code}`, location.href).href);
  const [outcome, setOutcome] = useState<string>();
  const [players, setPlayers] = useState<readonly string[]>([]);

  useEffect(() => {
    void session.commands.ask('/who').then((reply) => setPlayers(reply?.players ?? []));
    if (!isOnlyHere(location.href)) return;
    void session.commands.ask('/invite').then((reply) => reply?.invite && setLink(reply.invite.link));
  }, [session]);

  const invite = async (name: string): Promise<void> =>
    setOutcome(await textOf(session.commands.ask(`/invite ${name}`)));

  return (
    <Dialog title="Invite a friend" outcome={outcome} close={close}>
      {players.length > MOST_LISTED ? (
        <Form action="Invite" submit={(named) => invite(named('player'))}>
          <label>
            Somebody who is here now
            <input name="player" list="players" required autocomplete="off" {...AS_TYPED} />
          </label>
          <datalist id="players">
            {players.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </Form>
      ) : (
        <div class="choices">
          {players.map((name) => (
            <button key={name} type="button" class="button" onClick={() => invite(name)}>
              Invite {name}
            </button>
          ))}
        </div>
      )}
      <ShareLink label="Link to this game" link={link} report={setOutcome} />
      <p>
        By telnet, they can type <code>join {code}</code>.
      </p>
    </Dialog>
  );
}
