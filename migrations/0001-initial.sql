-- Times are milliseconds since 1970.

-- Each world that a game or a save refers to, in the native format, under the SHA-256 of that text.
CREATE TABLE worlds (
  hash TEXT PRIMARY KEY,
  definition TEXT NOT NULL
) STRICT;

-- Ids are never used again, as games and saves know a player by their account's id.
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE COLLATE NOCASE,
  password_hash TEXT NOT NULL,
  is_guest INTEGER NOT NULL,
  is_admin INTEGER NOT NULL DEFAULT 0,
  is_muted INTEGER NOT NULL DEFAULT 0,
  is_banned INTEGER NOT NULL DEFAULT 0,
  preferences TEXT NOT NULL DEFAULT '{}',
  current_game INTEGER REFERENCES games ON DELETE SET NULL,
  seen_at INTEGER NOT NULL
) STRICT;
CREATE INDEX accounts_by_game ON accounts (current_game);
CREATE INDEX guests_by_age ON accounts (seen_at) WHERE is_guest;

CREATE TABLE ignores (
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  ignored INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  PRIMARY KEY (account, ignored)
) STRICT, WITHOUT ROWID;
CREATE INDEX ignores_by_ignored ON ignores (ignored);

CREATE TABLE tokens (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hash TEXT NOT NULL UNIQUE,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  -- A guest's return code, encrypted with the token itself.
  sealed_code TEXT,
  last_seq INTEGER NOT NULL DEFAULT 0,
  -- The latest commands that were refused, as a JSON list of their seqs.
  refused_seqs TEXT NOT NULL DEFAULT '[]',
  used_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX tokens_by_age ON tokens (used_at);

CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  code TEXT NOT NULL UNIQUE,
  world_id TEXT NOT NULL,
  title TEXT NOT NULL,
  world_hash TEXT NOT NULL REFERENCES worlds,
  is_public INTEGER NOT NULL,
  -- Whether it is the public game that newcomers to its world join.
  is_open INTEGER NOT NULL,
  is_won INTEGER NOT NULL DEFAULT 0,
  -- Since when nobody has been awake in it. NULL while somebody is, or was when the server stopped.
  quiet_since INTEGER
) STRICT;
CREATE UNIQUE INDEX open_games ON games (world_id) WHERE is_open;
CREATE INDEX games_by_world ON games (world_hash);

-- A private game's owner is its earliest member, the one with the lowest id here.
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  played_at INTEGER NOT NULL,
  UNIQUE (game, account)
) STRICT;
CREATE INDEX members_by_account ON members (account);

-- How a game differs from its world. The property '' is an entity's place, and `arrival` orders it there.
CREATE TABLE facts (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  entity TEXT NOT NULL,
  property TEXT NOT NULL,
  value ANY,
  arrival INTEGER,
  PRIMARY KEY (game, entity, property)
) STRICT, WITHOUT ROWID;

CREATE TABLE saves (
  id INTEGER PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  name TEXT NOT NULL COLLATE NOCASE,
  world_id TEXT NOT NULL,
  title TEXT NOT NULL,
  world_hash TEXT NOT NULL REFERENCES worlds,
  saved_at INTEGER NOT NULL,
  -- A JSON list of [entity, property, value, arrival].
  facts TEXT NOT NULL,
  UNIQUE (account, name)
) STRICT;
CREATE INDEX saves_by_world ON saves (world_hash);

CREATE TABLE admin_acts (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  admin TEXT NOT NULL,
  act TEXT NOT NULL,
  subject TEXT NOT NULL
) STRICT;

-- One row, written to find out whether the database can be written.
CREATE TABLE heartbeat (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  at INTEGER NOT NULL
) STRICT;
