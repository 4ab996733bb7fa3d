// The flags of `serve`. Each is also a RUSHLIGHT_* variable, which the flag overrides.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { OPEN_DOOR } from '../host/contract/door.ts';
import { LIMITS, type LimitName, type Limits } from '../host/contract/limits.ts';
import { AUTHORS, type Authors } from '../protocol/messages.ts';
import { plainLine } from '../world/text.ts';
import { positiveNumber, wholeNumber } from './options.ts';

export interface ServeOptions extends Limits {
  readonly maps?: string[];
  readonly withBundled?: boolean;
  readonly name: string;
  readonly passphrase?: string;
  readonly guests: boolean;
  readonly authors: Authors;
  readonly backups: boolean;
  readonly backupHours: number;
  readonly backupDir?: string;
  readonly backupsKept: number;
  readonly data: string;
  readonly host: string;
  readonly lan?: boolean;
  readonly port: number;
  readonly telnetPort: number;
  readonly rateLimits: boolean;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly trustProxy?: boolean | string;
  readonly publicUrl?: string;
  readonly allowOrigin?: string[];
  readonly publicMetrics?: boolean;
  readonly logLevel: string;
}

const variableFor = (option: Option): string => `RUSHLIGHT_${option.name().replaceAll('-', '_').toUpperCase()}`;

function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(variableFor(option));
}

export const dataOption = (): Option => setting('--data <dir>', 'the folder that holds the database').default('data');

export const flagFor = (limit: string): string =>
  `--${limit.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function addServeOptions(command: Command): Command {
  const port = wholeNumber(0, 65_535);
  const options = [
    setting(
      '--maps <path>',
      'a world, or a folder of worlds; give it again for more (default: the bundled ones)',
    ).argParser((path: string, earlier: string[] = []) => [...earlier, path]),
    setting('--with-bundled', 'serve the bundled worlds beside those of --maps'),
    setting('--name <text>', 'what the server is called').argParser(oneLine).default(OPEN_DOOR.name),
    setting('--passphrase <text>', 'what a newcomer must know, to make an account or be a guest').argParser(oneLine),
    setting('--no-guests', 'take no new guests'),
    setting('--authors <who>', 'who may write worlds in the studio').choices(AUTHORS).default(OPEN_DOOR.authors),
    dataOption(),
    setting('--host <address>', 'the address to listen on').default('127.0.0.1'),
    setting('--lan', 'listen on every interface, so that friends on the same network can join'),
    setting('--port <n>', 'the port for browsers and WebSocket; 0 picks a free one').argParser(port).default(4001),
    setting('--telnet-port <n>', 'the port for telnet; 0 picks a free one').argParser(port).default(4000),
    setting('--tls-cert <file>', 'a PEM certificate chain; with it, both ports speak TLS'),
    setting('--tls-key <file>', "the certificate's PEM key"),
    setting('--trust-proxy [addresses]', 'take client addresses from a reverse proxy, or only from these').argParser(
      proxies,
    ),
    setting('--public-url <url>', 'the address that players use, if it is not this machine’s own').argParser(
      webAddress,
    ),
    setting('--allow-origin <urls>', 'other sites whose pages may open a WebSocket, with commas between').argParser(
      origins,
    ),
    setting('--public-metrics', 'serve /metrics to everyone, and not only to this machine'),
    setting('--backup-hours <n>', 'the time between backups').argParser(positiveNumber).default(24),
    setting('--backup-dir <dir>', 'the folder for backups (default: backups, in the data folder)'),
    setting(
      '--backups-kept <n>',
      'how many backups of each kind to keep: scheduled, taken by hand, and taken at a stop',
    )
      .argParser(wholeNumber(1))
      .default(7),
    setting('--no-backups', 'take a backup only when an admin asks'),
    setting('--log-level <level>', 'how much to log')
      .choices(['debug', 'info', 'warn', 'error', 'silent'])
      .default('info'),
    setting('--no-rate-limits', 'lift the limits on rates and on one address, for load tests'),
    ...Object.entries(LIMITS).map(([name, { about, byDefault }]) =>
      setting(`${flagFor(name)} <n>`, about)
        .argParser(parserFor(name as LimitName))
        .default(byDefault, Number.isFinite(byDefault) ? undefined : 'none')
        .helpGroup('Limits:'),
    ),
  ];
  for (const option of options) {
    command.addOption(option);
    // Commander takes any value of a variable as "on", and Compose files are full of empty and false ones.
    const variable = variableFor(option);
    const isOff = option.required ? /^$/ : /^(?:|0|false|no|off)$/i;
    if (isOff.test(process.env[variable] ?? '')) delete process.env[variable];
  }
  return command;
}

function parserFor(limit: LimitName): (text: string) => number {
  if (limit === 'hashCost') return wholeNumber(1, 20);
  return /(?:Seconds?|Days)$/.test(limit) ? positiveNumber : wholeNumber(1);
}

/** Cleans a flag's text as a typed line is cleaned, so that a player can match it. */
function oneLine(text: string): string {
  const line = plainLine(text).trim();
  if (!line) throw new InvalidArgumentError('It must not be empty.');
  return line;
}

function proxies(text: string): boolean | string {
  return /^(?:1|true|yes|on)$/i.test(text) || text;
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('It must start with http:// or https://.');
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function origins(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((each) => new URL(webAddress(each.trim())).origin)];
}
