// A row of choices, of which one is on.
import type { JSX } from 'preact';

interface TabsProps<Key extends string> {
  readonly labels: Readonly<Partial<Record<Key, string>>>;
  readonly current: Key;
  readonly choose: (key: Key) => void;
}

export function Tabs<Key extends string>({ labels, current, choose }: TabsProps<Key>): JSX.Element {
  return (
    <div class="tabs">
      {(Object.keys(labels) as Key[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === current} onClick={() => choose(key)}>
          {labels[key]}
        </button>
      ))}
    </div>
  );
}
