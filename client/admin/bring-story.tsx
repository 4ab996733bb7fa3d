// Putting a Z-machine story in the lobby, by dropping its file anywhere on the page or choosing it.

import type { JSX } from 'preact';
import { FileButton } from '../controls/file-button.tsx';
import { useFileDrop } from '../controls/use-file-drop.ts';
import { post } from './live.ts';

export function BringStory({ report }: { report: (outcome: string) => void }): JSX.Element {
  const isOver = useFileDrop(({ files }) => void upload([...files]));

  async function upload(files: readonly File[]): Promise<void> {
    const outcomes: string[] = [];
    for (const file of files) {
      report(`Reading ${file.name}…`);
      const form = new FormData();
      form.append('files', file);
      outcomes.push((await post('admin/stories', form)).text);
    }
    report(outcomes.join('\n'));
  }

  return (
    <div class="bring-story" data-over={isOver}>
      <p>
        Drop a Z-machine story here, such as <code>zork1.z3</code>, to put it in the lobby.
      </p>
      <FileButton take={(file) => upload([file])}>Choose a story</FileButton>
    </div>
  );
}
