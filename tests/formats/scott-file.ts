// Writes a game in the ScottFree format, from a form that can be read.
const TESTS =
  `parameter carried here present at !here !carried !at flag !flag loaded !loaded !present exists !exists <= >
  unmoved moved =`.split(/\s+/);
/** From code 52 on. A second name for the same effect ends in 2. */
const EFFECTS =
  `get drop goto remove dark light set remove2 clear die put end look score inventory set0 clear0 refill cls
  save swap continue give with look2 decrement count counter swapRoom swapCounter add subtract noun noun2 newline
  swapRoom2 pause picture`.split(/\s+/);

const parts = (text) => (text.match(/"[^"]*"|[^,\s][^,]*/g) ?? []).map((part) => part.trim());

/**
 * An action is its command, its tests and its effects, as in `['rub lamp', 'carried 9', 'goto 2, "Whoosh!"']`. In place
 * of a command, a number is an occurrence's chance, and 0 continues the action above. An item is its text and its
 * place, and a room its text and its exits. Synonyms are written as `'lamp lantern'`, in `verbs` and `nouns`.
 */
export function scottFile({ actions = [], rooms = [['hall']], items = [], verbs = [], nouns = [], ...header }) {
  const { capacity = 4, start = 1, treasureRoom = 1, wordLength = 4, lampLife = -1 } = header;
  const cut = (word) => word.slice(0, wordLength).toUpperCase();
  const group = (words) => words.split(' ').map((word, index) => (index > 0 ? '*' : '') + cut(word));
  const padded = (list, length) => [...list, ...Array(length - list.length).fill('.')];
  const verbList = [
    ...padded(['AUTO', ...group('go climb enter')], 10),
    ...padded(group('get take'), 8),
    ...['drop', ...verbs].flatMap(group),
  ];
  const nounList = ['ANY', 'NORTH', 'SOUTH', 'EAST', 'WEST', 'UP', 'DOWN', ...nouns.flatMap(group)];
  const numberIn = (list, word) => (list.includes(cut(word)) ? list.indexOf(cut(word)) : list.push(cut(word)) - 1);
  const messages = [''];

  const rows = actions.map(([command, tests, effects]) => {
    const [verb, noun] = String(command).split(' ');
    const words =
      typeof command === 'number' ? command : numberIn(verbList, verb) * 150 + (noun ? numberIn(nounList, noun) : 0);
    const conditions = parts(tests).map((test) => {
      const [name, value = 0] = test.split(' ');
      return TESTS.indexOf(name) + 20 * value;
    });
    const codes = parts(effects).map((effect) => {
      if (effect.startsWith('"')) {
        const message = messages.push(effect.slice(1, -1)) - 1;
        return message < 52 ? message : message + 50;
      }
      const [name, ...parameters] = effect.split(' ');
      conditions.push(...parameters.map((value) => 20 * value));
      return 52 + EFFECTS.indexOf(name);
    });
    if (conditions.length > 5 || codes.length > 4) throw new Error(`Too much for one action: ${tests}; ${effects}`);
    const [a = 0, b = 0, c = 0, d = 0] = codes;
    return [words, ...conditions, ...Array(5 - conditions.length).fill(0), a * 150 + b, c * 150 + d].join(' ');
  });
  for (const [text] of items) if (text.includes('/')) numberIn(nounList, text.split('/')[1]);

  const wordCount = Math.max(verbList.length, nounList.length);
  const treasures = items.filter(([text]) => text.startsWith('*')).length;
  const allItems = items.length > 0 ? items : [['', 0]];
  const counts = [allItems.length - 1, rows.length - 1, wordCount - 1, rooms.length];
  const lines = [
    ...[0, ...counts, capacity, start, treasures, wordLength, lampLife, messages.length - 1, treasureRoom],
    ...rows,
    ...padded(verbList, wordCount).map((verb, index) => `"${verb}" "${nounList[index] ?? '.'}"`),
    ...[[''], ...rooms].map(
      ([text, exits = {}]) => `${[...'nsewud'].map((way) => exits[way] ?? 0).join(' ')} "${text}"`,
    ),
    ...messages.map((text) => `"${text}"`),
    ...allItems.map(([text, place]) => `"${text.replace(/\/(.+)\//, (_, word) => `/${cut(word)}/`)}" ${place}`),
    ...actions.map(([command]) => `"${typeof command === 'number' ? '' : command}"`),
    ...[100, 1, 0],
  ];
  return `${lines.join('\n')}\n`;
}
