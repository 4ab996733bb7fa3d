// The link that brings a friend into this game.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import { QrCode } from '../controls/qr-code.tsx';
import type { DialogProps } from '../session/props.ts';

const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

export function InviteDialog({ session, view, close }: DialogProps): JSX.Element {
  const code = view.state?.game;
  const [link, setLink] = useState(new URL(`?join=${code}`, location.href).href);
  const [outcome, setOutcome] = useState<string>();
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    // This page's address is known to work, even through a proxy. On the host's own machine it is no use to others.
    if (!LOOPBACK.test(location.hostname)) return;
    void session.ask('/invite').then((reply) => reply?.invite && setLink(reply.invite.link));
  }, [session]);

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
      <QrCode text={link} label="The link, as a QR code" />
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
