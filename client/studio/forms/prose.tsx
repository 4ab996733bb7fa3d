// A description: plain text, or parts that depend on the game.
import type { JSX } from 'preact';
import type { ProseDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { valueAt } from '../document/reading.ts';
import { Clauses } from './clauses.tsx';
import { TextField, useBuilding } from './fields.tsx';
import { Add, Remove } from './layout.tsx';

interface ProseProps {
  readonly label: string;
  readonly path: Path;
  readonly placeholder?: string;
  readonly isRequired?: boolean;
  /** Whether to offer parts, to text that has none. */
  readonly isPlain?: boolean;
}

export function Prose({ label, path, isPlain, ...field }: ProseProps): JSX.Element {
  const { world, set } = useBuilding();
  const prose = valueAt(world, path) as ProseDefinition | undefined;
  const parts = Array.isArray(prose) ? prose : [prose ?? ''];
  const part = { if: '', text: '' };
  const addPart = (): void => (Array.isArray(prose) ? set([...path, prose.length], part) : set(path, [...parts, part]));
  const isOnlyText = (rest: readonly unknown[]): boolean => rest.length < 2 && typeof (rest[0] ?? '') === 'string';

  function removePart(index: number): void {
    const rest = parts.toSpliced(index, 1);
    if (isOnlyText(rest)) set(path, rest[0] ?? '');
    else set([...path, index], undefined);
  }

  return (
    <div class="prose">
      {parts.map((each, index) =>
        typeof each !== 'string' ? (
          <div key={index} class="entry">
            <Remove what="this text" remove={() => removePart(index)} />
            <Clauses title={`${label}, while`} language="condition" path={[...path, index, 'if']} whenEmpty="" />
            <TextField label="Show" path={[...path, index, 'text']} isRequired />
            <TextField label="Otherwise show" path={[...path, index, 'else']} />
          </div>
        ) : (
          <TextField
            key={index}
            label={index === 0 ? label : 'And then'}
            {...(parts === prose ? { path: [...path, index], isRequired: true } : { path, ...field })}
          />
        ),
      )}
      {(!isPlain || Array.isArray(prose)) && <Add add={addPart}>Add text that comes and goes</Add>}
    </div>
  );
}
