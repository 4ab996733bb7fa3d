// Telnet's command bytes (RFC 854), and the numbers of the options that matter here.

export const IAC = 0xff;
export const DONT = 0xfe;
export const DO = 0xfd;
export const WONT = 0xfc;
export const WILL = 0xfb;
export const SB = 0xfa;
export const GO_AHEAD = 0xf9;
export const ERASE_LINE = 0xf8;
export const ERASE_CHARACTER = 0xf7;
export const ARE_YOU_THERE = 0xf6;
export const INTERRUPT = 0xf4;
export const BREAK = 0xf3;
export const SE = 0xf0;
export const END_OF_RECORD = 0xef;
export const END_OF_FILE = 0xec;

export type Verb = typeof DO | typeof DONT | typeof WILL | typeof WONT;

export const OPTION = {
  echo: 1,
  timingMark: 6,
  terminalType: 24,
  endOfRecord: 25,
  windowSize: 31,
  charset: 42,
  mssp: 70,
  mccp2: 86,
  gmcp: 201,
} as const;
