import { expect, test } from 'vitest';
import { lanAddresses } from '../../server/cli/addresses.ts';
import { startServer } from '../support/server.ts';
import { MILL, MILL_ONLY } from '../support/worlds.ts';

test('it prints both addresses, mentions --lan, and serves the bundled worlds with the featured one first', async () => {
  const server = await startServer();
  expect(server.output.stdout).toMatch(
    /^Web: {4}http:\/\/127\.0\.0\.1:\d+\nTelnet: telnet 127\.0\.0\.1 \d+\nData: .*--lan/s,
  );
  const worlds = await (await fetch(`${server.url}/api/worlds`)).json();
  expect(worlds[0].format).toBe('native');
  expect(new Set(worlds.map(({ format }) => format)).size).toBe(7);
  expect(server.output.stderr).not.toMatch(/"level":[45]0/);
});

test('variables set what flags do, and one that is empty or false is off', async () => {
  const env = {
    RUSHLIGHT_CHAT_BURST: '1',
    RUSHLIGHT_NO_RATE_LIMITS: 'true',
    RUSHLIGHT_LAN: 'false',
    RUSHLIGHT_TLS_CERT: '',
    RUSHLIGHT_PUBLIC_URL: '',
  };
  const server = await startServer({ ...MILL_ONLY, env });
  expect(server.url).toContain('127.0.0.1');
  await server.guest('Ana', 'say 1', 'say 2', 'say 3');
});

test('it serves a single world file', async () => {
  const { maps } = await startServer({ worlds: { 'Old Mill.json': MILL, 'other.json': MILL } });
  const server = await startServer({ maps: `${maps}/Old Mill.json` });
  expect(await (await fetch(`${server.url}/api/worlds`)).json()).toMatchObject([
    { id: 'old-mill', title: 'The Mill', rooms: 5 },
  ]);
});

test('it starts, and reads its worlds, with few descriptors to spare', async () => {
  const server = await startServer({ ...MILL_ONLY, wrapper: ['sh', '-c', 'ulimit -n 128; exec "$@"', 'sh'] });
  expect((await server.guest('Ana', 'new mill')).state.room.name).toBe('Yard');
});

test('for --lan, the default route is preferred to a container bridge', () => {
  const entry = (address, more = {}) => ({ address, family: 'IPv4', internal: false, ...more });
  const interfaces = {
    lo: [entry('127.0.0.1', { internal: true })],
    docker0: [entry('198.51.100.1')],
    eth0: [entry('169.254.0.9'), entry('2001:db8::1', { family: 'IPv6' }), entry('192.0.2.7')],
  };
  expect(lanAddresses('192.0.2.7', interfaces)).toEqual(['192.0.2.7', '198.51.100.1']);
});
