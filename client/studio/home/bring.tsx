// Bringing a world: files, a folder or a zip, dropped anywhere on the page or chosen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Outcome } from '../../controls/outcome.tsx';
import { useFileDrop } from '../../controls/use-file-drop.ts';
import { createDraft } from './create.ts';

type Named = readonly [path: string, file: File];

/** The server would leave these out, and one of them may be many times the size of the world. */
const isHidden = (name: string): boolean => name.startsWith('.');

export function Bring({ maxBytes }: { maxBytes: number }): JSX.Element {
  const isOver = useFileDrop(
    ({ items }) => void upload(Promise.all([...items].map(filesOfItem)).then((all) => all.flat())),
  );
  const [outcome, setOutcome] = useState<string>();

  async function upload(finding: Promise<Named[]>): Promise<void> {
    setOutcome('Reading…');
    const form = new FormData();
    const files = (await finding.catch(() => [])).filter(([path]) => !path.split('/').some(isHidden));
    for (const [path, file] of files) form.append('files', file, path);
    // A browser that is refused while it is still sending does not say why.
    if (files.reduce((bytes, [, { size }]) => bytes + size, 0) > maxBytes) {
      setOutcome(`That passes the limit of ${maxBytes.toLocaleString('en')} bytes in one upload.`);
    } else setOutcome(files.length > 0 ? await createDraft(form) : 'There is no file in that.');
  }

  function chooser(label: string, kind: object): JSX.Element {
    function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
      const files = [...(input.files ?? [])].map((file): Named => [file.webkitRelativePath || file.name, file]);
      // So that the same file can be chosen again.
      input.value = '';
      if (files.length > 0) void upload(Promise.resolve(files));
    }
    return (
      <label class="button">
        {label}
        <input type="file" class="visually-hidden" {...kind} onChange={onChange} />
      </label>
    );
  }

  return (
    <section class={isOver ? 'card bring over' : 'card bring'}>
      <h3>Bring a world</h3>
      <p>Drop a file, a folder or a zip here, in any format that Rushlight plays. One with mistakes is welcome too.</p>
      <div class="choices">
        {chooser('Choose files', { multiple: true })}
        {chooser('Choose a folder', { webkitdirectory: true })}
      </div>
      <Outcome text={outcome} />
    </section>
  );
}

function filesOfItem(item: DataTransferItem): Promise<Named[]> | Named[] {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesBelow(entry);
  return file ? [[file.name, file]] : [];
}

async function filesBelow(entry: FileSystemEntry): Promise<Named[]> {
  if (isHidden(entry.name)) return [];
  if (entry.isFile)
    return [[entry.fullPath.slice(1), await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))]];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Named[] = [];
  // A reader gives only some of a folder at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesBelow))).flat());
  }
}
