// The form for a rule: a when, an if and a do.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RuleDefinition } from '../../../server/world/definition.ts';
import {
  answersACommand,
  type Occasion,
  occasionsOf,
  readOccasion,
  triggersOf,
  WRITTEN_OUT,
} from '../document/occasions.ts';
import { idsOf, likeliest, nameOf, partOf, sortOf, WHOLE_WORLD } from '../document/parts.ts';
import { Clauses } from './clauses.tsx';
import { Flag, Label, LineField, PartLink, PickField, splitList, TextField, Tick, useBuilding } from './fields.tsx';
import { Group, More } from './layout.tsx';

export function RuleForm({ index }: { index: number }): JSX.Element {
  const { bench, world, set, hasKey } = useBuilding();
  const { rules = [] } = world;
  const rule = rules[index];
  const path = ['rules', index];
  const about = rule?.at !== undefined && sortOf(world, rule.at) ? rule.at : undefined;

  function remove(): void {
    set(path, undefined);
    bench.choose(about ? partOf(world, about) : WHOLE_WORLD, 'form');
  }

  const mover = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      class="link"
      data-repeats
      aria-disabled={!rules[to]}
      onClick={() => rules[to] && bench.rekey([{ path, swapWith: to }], ['rules', to])}
    >
      {label}
    </button>
  );

  return (
    <>
      <When index={index} />
      <Clauses title="If" language="condition" path={[...path, 'if']} />
      <Clauses title="Do" language="effect" path={[...path, 'do']} />
      {((rule?.if && answersACommand(world, rule)) || rule?.else) && (
        <TextField label="Otherwise, say" path={[...path, 'else']} />
      )}
      <div class="ticks">
        <Tick
          label="Only once"
          isOn={Boolean(rule?.once)}
          toggle={(isOn) => set([...path, 'once'], isOn || undefined)}
        />
        {rule?.once && (
          <Tick
            label="for each player"
            isOn={rule.once === 'player'}
            toggle={(isOn) => set([...path, 'once'], isOn ? 'player' : true)}
          />
        )}
        {hasKey('rule', 'private') && <Flag label="Private: for the actor" path={[...path, 'private']} />}
      </div>
      <More title="More about this rule" isUsed={rule?.hint || rule?.clue}>
        {hasKey('rule', 'hint') && (
          <>
            <TextField label="A nudge, for a player who asks for a hint" path={[...path, 'hint']} />
            <PickField label="The thing that holds its clue" sort="thing" none="none" path={[...path, 'clue']} />
          </>
        )}
        <div class="pills">
          <span class="facts">
            Rules are tried in order, and this is {index + 1} of {rules.length}.
          </span>
          {mover('Earlier', index - 1)}
          {mover('Later', index + 1)}
        </div>
      </More>
      <div class="choices">
        {about && <PartLink part={partOf(world, about)}>{nameOf(world, about)}</PartLink>}
        <button type="button" class="link" onClick={remove}>
          Delete this rule
        </button>
      </div>
    </>
  );
}

function When({ index }: { index: number }): JSX.Element {
  const { bench, world, set } = useBuilding();
  // What is written out may happen to fit a sentence, and must not turn into one while it is being written.
  const [isWrittenOut, setWrittenOut] = useState(false);
  const rule = world.rules?.[index] ?? { on: [] };
  const path = ['rules', index];
  const [occasion, words] = isWrittenOut ? [WRITTEN_OUT, [rule.on].flat()] : readOccasion(world, rule);
  const occasions = occasionsOf(world);
  /** What the rule was with each that it has had, as the arrow keys pass through them all. */
  const earlier = useRef(new Map<Occasion, RuleDefinition>()).current;

  function change(next: Occasion = occasion): void {
    setWrittenOut(next === WRITTEN_OUT);
    if (next === WRITTEN_OUT) return;
    earlier.set(occasion, rule);
    const kept = [...earlier.values()].find(({ at }) => idsOf(world, next.at).includes(at ?? ''))?.at;
    const { on, at } = earlier.get(next) ?? {
      on: triggersOf(next, []),
      at: kept ?? (next.isAnywhere ? undefined : likeliest(world, next.at)),
    };
    bench.build({
      changes: [
        { path: [...path, 'on'], value: on },
        { path: [...path, 'at'], value: at },
      ],
    });
  }

  return (
    <Group title="When">
      <div class="sentence">
        <Label label="When" isBare>
          <select
            value={occasions.indexOf(occasion)}
            onChange={({ currentTarget }) => change(occasions[Number(currentTarget.value)])}
          >
            {occasions.map((each, at) => (
              <option key={each.sentence} value={at} disabled={idsOf(world, each.at).length === 0}>
                {each.sentence}
              </option>
            ))}
          </select>
        </Label>
        <PickField
          label="Where, or to what"
          isBare
          sort={occasion.at}
          none={occasion.isAnywhere && 'any place'}
          path={[...path, 'at']}
        />
      </div>
      {occasion.words && (
        <LineField
          label={occasion.words.label}
          value={words.join(', ')}
          commit={(text) => text && set([...path, 'on'], triggersOf(occasion, splitList(text)))}
        />
      )}
    </Group>
  );
}
