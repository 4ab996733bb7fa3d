// The ways to bring a friend into this game: by name, by a link, or by its QR code.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { AS_TYPED, Form } from '../controls/form.tsx';
import { QrCode } from '../controls/qr-code.tsx';
import type { DialogProps } from '../session/props.ts';
import { textOf } from '../session/session.ts';

const MOST_LISTED = 6;
const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

export function InviteDialog({ session, view, close }: DialogProps): JSX.Element {
  const code = view.state?.game;
  const [link, setLink] = useState(new URL(`?join=${code}`, location.href).href);
  const [outcome, setOutcome] = useState<string>();
  const [players, setPlayers] = useState<readonly string[]>([]);
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    void session.ask('/who').then((reply) => setPlayers(reply?.players ?? []));
    // This page's address is known to work, even through a proxy. On the host's own machine it is no use to others.
    if (!LOOPBACK.test(location.hostname)) return;
    void session.ask('/invite').then((reply) => reply?.invite && setLink(reply.invite.link));
  }, [session]);

  const invite = async (name: string): Promise<void> => setOutcome(await textOf(session.ask(`/invite ${name}`)));

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      setOutcome(document.execCommand('copy') ? 'Copied.' : 'The link is selected, for you to copy.');
    }
  }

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
      <QrCode text={link} label="The link, as a QR code" />
      {LOOPBACK.test(new URL(link).hostname) && (
        <p class="facts">
          This link works only on this computer. For friends on your network, start the server with <code>--lan</code>.
        </p>
      )}
      <div class="form">
        <label>
          Link to this game
          <input ref={field} value={link} readOnly />
        </label>
        <button type="button" class="button primary" onClick={copy}>
          Copy link
        </button>
      </div>
      <p>
        By telnet, they can type <code>join {code}</code>.
      </p>
    </Dialog>
  );
}
