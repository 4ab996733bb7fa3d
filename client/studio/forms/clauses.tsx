// A condition or an effect, as a list of sentences with blanks. Whatever fits no sentence is written out.

import type { JSX } from 'preact';
import type { Path } from '../../../server/world/flaw.ts';
import { capitalise } from '../../../server/world/text.ts';
import type { ClauseLanguage } from '../document/clauses.ts';
import {
  actionsIn,
  BLANKS,
  type Blank,
  beginClause,
  type Clause,
  clauseOf,
  type Pattern,
  patternsOf,
  readClauses,
  withEllipses,
  writeClauses,
  writeList,
} from '../document/clauses.ts';
import { valueAt } from '../document/reading.ts';
import { Label, LineField, Pick, PickAmong, useBuilding } from './fields.tsx';
import { focusingOnNew, Group, Remove } from './layout.tsx';

interface ClausesProps {
  readonly title: string;
  readonly language: ClauseLanguage;
  readonly path: Path;
  /** What stands at `path` when there are none, if something must. */
  readonly whenEmpty?: string | boolean;
}

const WORDING = {
  condition: { add: 'Add a condition…', one: 'this condition', sample: 'SCORE() > 0' },
  effect: { add: 'Add an action…', one: 'this action', sample: "ECHO('Something stirs.')" },
} as const;

/** The id of the list of facts that the form suggests. */
export const KNOWN_FACTS = 'known-facts';

export function Clauses({ title, language, path, whenEmpty }: ClausesProps): JSX.Element {
  const { world, set, type } = useBuilding();
  const value = valueAt(world, path);
  const source = typeof value === 'string' && value !== whenEmpty ? value : '';
  const sources = Array.isArray(value) ? value.map(actionsIn) : [source];
  const clauses = sources.flatMap((each) => readClauses(world, language, each) ?? [{ source: each, fillings: {} }]);
  const patterns = patternsOf(world, language);
  const { add, one, sample } = WORDING[language];
  const written = (all: readonly Clause[]): unknown =>
    Array.isArray(value) ? writeList(all) : writeClauses(world, language, all) || whenEmpty;

  function append(select: HTMLSelectElement): void {
    const pattern = patterns[Number(select.value)];
    const clause = (pattern && beginClause(world, pattern)) ?? { source: sample, fillings: {} };
    select.value = '';
    focusingOnNew(select, () => set(path, written([...clauses, clause])));
  }

  return (
    <Group title={title}>
      {clauses.map((clause, index) => (
        <div key={index} class="clause">
          {clause.pattern ? (
            <Sentence
              pattern={clause.pattern}
              clause={clause}
              change={(next) => type(path, written(clauses.with(index, next)))}
            />
          ) : (
            <LineField
              label={`${capitalise(one)}, written out`}
              isBare
              isCode
              value={clause.source}
              commit={(text) => set(path, written(clauses.with(index, { source: text, fillings: {} })))}
            />
          )}
          <Remove what={one} remove={() => set(path, written(clauses.toSpliced(index, 1)))} />
        </div>
      ))}
      <select
        class="add"
        aria-label={`${title}: ${add}`}
        onKeyDown={openInsteadOfStepping}
        onChange={({ currentTarget }) => append(currentTarget)}
      >
        <option value="">{add}</option>
        {patterns.map((pattern, index) => (
          <option key={pattern.source} value={index} disabled={!beginClause(world, pattern)}>
            {withEllipses(pattern)}
          </option>
        ))}
        <option value="written">something else, written out</option>
      </select>
    </Group>
  );
}

/** On a closed list an arrow key chooses the next entry, which would add the first one every time. */
function openInsteadOfStepping(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  if (event.key !== 'ArrowDown' || event.altKey || !('showPicker' in event.currentTarget)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

interface SentenceProps {
  readonly pattern: Pattern;
  readonly clause: Clause;
  readonly change: (clause: Clause) => void;
}

function Sentence({ pattern, clause: { fillings }, change }: SentenceProps): JSX.Element {
  function blankFor(name: Blank): JSX.Element {
    const blank = BLANKS[name];
    const value = `${fillings[name] ?? ''}`;
    const label = { label: `${capitalise(withEllipses(pattern))}: ${blank.label}`, isBare: true };
    const fill = (filling: string | number | undefined): void =>
      change(clauseOf(pattern, { ...fillings, [name]: filling }));
    if ('sort' in blank) return <Pick key={name} {...label} sort={blank.sort} value={value} pick={fill} />;
    if ('among' in blank) return <PickAmong key={name} {...label} among={blank.among} value={value} pick={fill} />;
    if (name === '_text') {
      return (
        <Label key={name} {...label}>
          <textarea rows={1} value={value} onInput={({ currentTarget }) => fill(currentTarget.value)} />
        </Label>
      );
    }
    const commit = (text: string): unknown =>
      name === '_count' ? /^\d{1,9}$/.test(text) && fill(+text) : text && fill(text);
    return (
      <LineField
        key={name}
        {...label}
        value={value}
        commit={commit}
        list={name === '_fact' ? KNOWN_FACTS : undefined}
      />
    );
  }

  const pieces = pattern.sentence.split(/ ?(_[a-z]+) ?/).filter(Boolean);
  return (
    <div class="sentence">
      {pieces.map((piece) => (piece in BLANKS ? blankFor(piece as Blank) : <span key={piece}>{piece}</span>))}
    </div>
  );
}
