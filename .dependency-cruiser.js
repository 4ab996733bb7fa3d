// What each folder may import, beside its own files and packages. One that is not named here can import nothing.
// The client's one rule is in biome.json, as this tool cannot read TSX.

const GAME = ['world', 'engine', 'parser', 'protocol', 'mapping', 'narration', 'interpreter'];
const SERVICES = ['jobs', 'stories', 'solver', 'store', 'catalogue', 'drafts'];
const BELOW_THE_HOST = [...GAME.filter((folder) => folder !== 'parser'), ...SERVICES];

/** Each layer of the host may import those after it. */
const HOST_LAYERS = [
  ['host.ts'],
  ['router.ts', 'upkeep.ts'],
  ['commands', 'routes'],
  ['operations'],
  ['accounts'],
  ['hints'],
  ['games'],
  ['studio'],
  ['core'],
  ['security'],
  ['contract', 'durations.ts'],
].map((layer) => layer.map((part) => `host/${part}`));

const MAY_IMPORT = {
  world: [],
  protocol: [],
  engine: ['world'],
  formats: ['world', 'engine', 'stories'],
  parser: ['world', 'engine'],
  mapping: ['world', 'engine', 'protocol'],
  narration: ['world', 'engine', 'protocol', 'parser', 'mapping'],
  interpreter: ['world', 'engine', 'protocol', 'parser', 'mapping', 'narration'],
  jobs: ['world'],
  stories: ['world', 'protocol', 'parser', 'mapping', 'narration', 'jobs'],
  solver: ['world', 'engine', 'parser'],
  'solver/background': ['jobs'],
  checker: [...GAME, 'formats', 'solver', 'stories'],
  catalogue: ['world', 'engine', 'protocol', 'mapping', 'formats', 'jobs', 'stories'],
  drafts: ['world', 'protocol', 'formats', 'checker', 'jobs', 'catalogue'],
  store: ['world', 'engine', 'protocol'],
  ...Object.fromEntries(
    HOST_LAYERS.flatMap((layer, index) =>
      layer.map((part) => [part, [...HOST_LAYERS.slice(index + 1).flat(), ...BELOW_THE_HOST]]),
    ),
  ),
  transport: ['world', 'protocol', 'host/contract'],
  cli: [...GAME, 'formats', 'checker', ...SERVICES, 'host', 'transport'],
};

/** A session holds a player, who is in a game, and so on round. Only types close these circles. */
const MAY_BE_IN_A_CIRCLE = '^server/host/core/(batch|context|exchange|game-kind|player|running-game|session)\\.ts$';

const within = (parts) => `^server/(${parts.join('|')})(/|$)`;

export default {
  allowedSeverity: 'error',
  allowed: [
    ...Object.entries(MAY_IMPORT).flatMap(([part, others]) => [
      { from: { path: within([part]) }, to: { path: within([part, ...others]) } },
      { from: { path: within([part]) }, to: { dependencyTypes: GAME.includes(part) ? ['npm'] : ['npm', 'core'] } },
    ]),
    { from: { path: '^server/setup\\.mjs$' }, to: { dependencyTypes: ['core'] } },
    { from: { path: '^server/setup\\.mjs$' }, to: { path: '\\.mjs$' } },
  ],
  forbidden: [
    { name: 'no-circle', severity: 'error', from: { pathNot: MAY_BE_IN_A_CIRCLE }, to: { circular: true } },
    { name: 'not-found', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    // This release of TypeScript has no API for other tools to parse with.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    preserveSymlinks: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
