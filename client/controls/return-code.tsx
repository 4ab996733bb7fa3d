// A guest's return code, in groups that can be read aloud or written down, with a button that copies it.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copySelected } from './clipboard.ts';

export function ReturnCode({ code }: { code: string }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    if (element.current) getSelection()?.selectAllChildren(element.current);
    setCopied(await copySelected(code));
  }

  return (
    <span class="return-code">
      <code ref={element}>{code.replace(/.{5}(?=.)/g, '$& ')}</code>{' '}
      <button type="button" class="link" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </button>
    </span>
  );
}
