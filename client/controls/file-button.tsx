// A button that asks for one file.
import type { JSX } from 'preact';

export function FileButton({ take, children }: { take: (file: File) => unknown; children: string }): JSX.Element {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Emptying it lets the same file be chosen again.
    input.value = '';
    if (file) take(file);
  }
  return (
    <label class="button file-button">
      {children}
      <input type="file" class="visually-hidden" onChange={onChange} />
    </label>
  );
}
