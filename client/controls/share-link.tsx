// A link for friends: to scan, or to copy.

import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { copySelected } from './clipboard.ts';
import { QrCode } from './qr-code.tsx';

/** This page's own address is known to work, even through a proxy. On the host's machine it is no use to others. */
export const isOnlyHere = (link: string): boolean => /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

interface LinkProps {
  readonly label: string;
  readonly link: string;
  readonly report: (outcome: string) => void;
}

export function ShareLink({ label, link, report }: LinkProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    report((await copySelected(link)) ? 'Copied.' : 'The link is selected, for you to copy.');
  }

  return (
    <>
      <QrCode text={link} label="The link, as a QR code" />
      {isOnlyHere(link) && (
        <p class="facts">
          This link works only on this computer. For friends on your network, start the server with <code>--lan</code>.
        </p>
      )}
      <div class="form">
        <label>
          {label}
          <input ref={field} value={link} readOnly />
        </label>
        <button type="button" class="button primary" onClick={copy}>
          Copy link
        </button>
      </div>
    </>
  );
}
