import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { lanAddresses } from '../../server/cli/addresses.ts';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { addServeOptions } from '../../server/cli/serve-options.ts';
import { ServerAddresses } from '../../server/cli/server-addresses.ts';
import { examples } from '../../server/drafts/reading-jobs.ts';
import { scratchFolder } from '../support/files.ts';
import { listingsAt } from '../support/listings.ts';
import { ROOT, rushlight } from '../support/process.ts';
import { MILL } from '../support/worlds.ts';

test.for([
  ['24.18.1', 0],
  ['24.19.0', 1],
  ['24.21.3', 1],
  ['24.22.0', 0],
  ['26.1.0', 0],
])('on Node %s the command exits %i', async ([version, code]) => {
  const shim = join(
    scratchFolder({ 'as.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });` }),
    'as.cjs',
  );
  const result = await rushlight(['--version'], { env: { ...process.env, NODE_OPTIONS: `--require ${shim}` } });
  expect([result.code, result.stderr]).toEqual([
    code,
    code ? expect.stringMatching(/^[^\n]*install Node 24.22 or later\.\n$/) : '',
  ]);
});

test('Compose passes every setting through, and keeps its ports on loopback', () => {
  const compose = readFileSync(join(ROOT, 'docker-compose.yml'), 'utf8');
  const fixedByTheImage = ['DATA', 'HOST', 'LAN', 'PORT', 'TELNET_PORT'].map((name) => `RUSHLIGHT_${name}`);
  const variables = addServeOptions(new Command()).options.map(({ envVar }) => envVar);
  expect(variables.filter((name) => !compose.includes(`      ${name}:`)).sort()).toEqual(fixedByTheImage);
  expect(compose.match(/- ".*:\d+:\d+"/g)).toEqual(Array(2).fill(expect.stringContaining('RUSHLIGHT_BIND:-127.0.0.1')));
});

test('only the bundled worlds are examples, whatever else is in their folder', () => {
  const folder = scratchFolder();
  cpSync(BUNDLED_MAPS, folder, { recursive: true });
  writeFileSync(join(folder, 'exam.json'), JSON.stringify(MILL));
  expect(
    examples(folder)
      .map(({ world }) => world)
      .sort(),
  ).toEqual(
    listingsAt(BUNDLED_MAPS)
      .map(({ worldId }) => worldId)
      .sort(),
  );
});

test('friends are invited to the default route’s address, whatever the adapters are called', () => {
  const adapter = (address) => [{ family: 'IPv4', internal: false, address }];
  const interfaces = {
    'Ethernet 2': adapter('192.168.56.1'),
    'Wi-Fi': adapter('192.168.1.20'),
    Unplugged: adapter('169.254.3.4'),
  };
  expect(lanAddresses('192.168.1.20', interfaces)).toEqual(['192.168.1.20', '192.168.56.1']);
});

test.for([
  [{ publicUrl: 'https://mud.example', trustProxy: '127.0.0.1' }, 'rushlight connect https://mud.example'],
  [{ publicUrl: 'https://mud.example', lan: true }, 'rushlight connect https://mud.example'],
  [{ publicUrl: 'http://mud.example:4001' }, 'rushlight connect http://mud.example:4001'],
  [{ publicUrl: 'http://mud.example:4001', lan: true }, 'telnet mud.example 4000'],
  [{ tlsCert: 'cert' }, 'openssl s_client -quiet -verify_return_error -verify_ip 127.0.0.1 -connect 127.0.0.1:4000'],
])('with %j, a friend in a terminal is told: %s', ([options, command]) => {
  const addresses = new ServerAddresses({ host: '127.0.0.1', ...options }, [{ port: 4001 }, { port: 4000 }]);
  expect(addresses.forInvitations().telnet).toBe(command);
});
