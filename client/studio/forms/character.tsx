// What makes a character more than a thing: topics to be asked about, and a route to walk.

import type { JSX } from 'preact';
import type { ChoiceDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { exitsOf, sortOf } from '../document/parts.ts';
import { Clauses } from './clauses.tsx';
import { Flag, ListField, PickField, TextField, useBuilding } from './fields.tsx';
import { Add, Group, More, Remove } from './layout.tsx';
import { Prose } from './prose.tsx';

export function Topics({ id }: { id: string }): JSX.Element {
  const { world, set, hasKey } = useBuilding();
  const { topics = [] } = world.things?.[id] ?? {};
  const path = ['things', id, 'topics'];
  return (
    <Group title="Can be asked about">
      {topics.map((topic, index) => (
        <div key={index} class="entry">
          <Remove what={`the topic ${topic.about[0]}`} remove={() => set([...path, index], undefined)} />
          <ListField
            label="Topic, with commas between other words for it"
            path={[...path, index, 'about']}
            isRequired
          />
          <Prose label="Answer" path={[...path, index, 'text']} isRequired isPlain />
          <More title="Conditions and actions" isUsed={topic.if || topic.do}>
            <Clauses title="Only while" language="condition" path={[...path, index, 'if']} />
            <Clauses title="Then" language="effect" path={[...path, index, 'do']} />
            <div class="ticks">
              <Flag label="Only once" path={[...path, index, 'once']} />
              <Flag label="Secret: not offered" path={[...path, index, 'secret']} />
              {hasKey('topic', 'private') && <Flag label={PRIVATE} path={[...path, index, 'private']} />}
            </div>
            <TextField label="A nudge, for a player who asks for a hint" path={[...path, index, 'hint']} />
          </More>
          {hasKey('topic', 'choices') && <ChoiceFields path={[...path, index, 'choices']} choices={topic.choices} />}
        </div>
      ))}
      <Add add={() => set([...path, topics.length], { about: ['the weather'], text: '' })}>Add a topic</Add>
      {hasKey('thing', 'shrug') && (
        <Prose label="Says, when asked about anything else" path={['things', id, 'shrug']} isPlain />
      )}
    </Group>
  );
}

const PRIVATE = 'Private: for the asker';

function ChoiceFields({
  path,
  choices = [],
}: {
  path: Path;
  choices: readonly ChoiceDefinition[] | undefined;
}): JSX.Element {
  const { set } = useBuilding();
  return (
    <>
      {choices.map((choice, index) => (
        <div key={index} class="entry">
          <Remove
            what={`the choice ${choice.say}`}
            remove={() => set(choices.length > 1 ? [...path, index] : path, undefined)}
          />
          <TextField label="The player may say" path={[...path, index, 'say']} isRequired />
          <Prose label="And is answered" path={[...path, index, 'text']} isPlain />
          <More title="Conditions and actions" isUsed={choice.if || choice.do}>
            <Clauses title="Only while" language="condition" path={[...path, index, 'if']} />
            <Clauses title="Then" language="effect" path={[...path, index, 'do']} />
            <div class="ticks">
              <Flag label="Only once" path={[...path, index, 'once']} />
              <Flag label={PRIVATE} path={[...path, index, 'private']} />
            </div>
          </More>
          <ChoiceFields path={[...path, index, 'choices']} choices={choice.choices} />
        </div>
      ))}
      <Add add={() => set([...path, choices.length], { say: 'Go on.' })}>Add something to say next</Add>
    </>
  );
}

export function Route({ id }: { id: string }): JSX.Element {
  const { world, set } = useBuilding();
  const { route = [], in: place = '' } = world.things?.[id] ?? {};
  const path = ['things', id, 'route'];

  /** The likeliest next stop is next door. */
  function addStop(): void {
    const last = route.at(-1) ?? (sortOf(world, place) === 'room' ? place : world.start);
    const onward = exitsOf(world, last).map(([, { to }]) => to);
    const next = onward.find((room) => !route.includes(room)) ?? onward[0] ?? last;
    if (route.length > 0) set([...path, route.length], next);
    else set(path, [last, next]);
  }

  return (
    <Group title="Walks this route, a stop each turn">
      <div class="stops">
        {route.map((_, index) => (
          <div key={index} class="clause">
            <PickField label={`Stop ${index + 1}`} isBare sort="room" path={[...path, index]} />
            <Remove
              what={`stop ${index + 1}`}
              remove={() => set(route.length > 1 ? [...path, index] : path, undefined)}
            />
          </div>
        ))}
        <Add add={addStop}>{route.length > 0 ? 'Add a stop' : 'Add a route'}</Add>
      </div>
    </Group>
  );
}
