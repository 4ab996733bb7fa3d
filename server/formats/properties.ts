// The properties that the engine reads, by the kind of value that each holds. docs/native.md says what they do.

export const TEXT_PROPERTIES: ReadonlySet<string> = new Set([
  'text',
  'writing',
  'speech',
  'hints',
  'key',
  'data_label',
]);

/** Flags are among them, as 1 and 0. */
export const NUMBER_PROPERTIES: ReadonlySet<string> = new Set([
  ...['portable', 'scenery', 'hidden', 'locked', 'container', 'surface', 'value', 'data', 'show_data'],
  ...['food', 'drink', 'lightable', 'lit', 'wearable', 'worn', 'weapon', 'fragile'],
  ...['strength', 'hostile', 'invulnerable', 'unconscious', 'dead', 'hungry', 'thirsty', 'score', 'frozen'],
]);

export const isBuiltInProperty = (name: string): boolean => TEXT_PROPERTIES.has(name) || NUMBER_PROPERTIES.has(name);
