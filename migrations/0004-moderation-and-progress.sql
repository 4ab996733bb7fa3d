-- What admins have forbidden: an account's talk, an account, an address, or any newcomer at all.
CREATE TABLE restrictions (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('mute', 'ban', 'address', 'door')),
  account INTEGER REFERENCES accounts ON DELETE CASCADE,
  address TEXT,
  -- NULL if it lasts until an admin lifts it.
  until INTEGER,
  reason TEXT NOT NULL DEFAULT '',
  admin TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX restrictions_by_target ON restrictions (account, kind, address);
CREATE INDEX restrictions_by_end ON restrictions (until) WHERE until IS NOT NULL;

INSERT INTO restrictions (kind, account) SELECT 'mute', id FROM accounts WHERE is_muted;
INSERT INTO restrictions (kind, account) SELECT 'ban', id FROM accounts WHERE is_banned;
ALTER TABLE accounts DROP COLUMN is_muted;
ALTER TABLE accounts DROP COLUMN is_banned;

-- Where it last signed in from, so that an admin can ban the address of somebody who has gone.
ALTER TABLE accounts ADD COLUMN address TEXT;
CREATE INDEX admins ON accounts (id) WHERE is_admin;

CREATE TABLE reset_codes (
  account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  hash TEXT NOT NULL,
  made_at INTEGER NOT NULL
) STRICT;

-- It holds names and not ids, so that deleting an account takes no report away.
CREATE TABLE reports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at INTEGER NOT NULL,
  reporter TEXT NOT NULL,
  subject TEXT NOT NULL,
  text TEXT NOT NULL,
  place TEXT NOT NULL,
  closed_by TEXT
) STRICT;
CREATE INDEX open_reports ON reports (reporter) WHERE closed_by IS NULL;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

-- How far each account has got in each world, over all its games there, even those that are gone.
CREATE TABLE progress (
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  world_id TEXT NOT NULL,
  title TEXT NOT NULL,
  is_won INTEGER NOT NULL,
  rooms_seen INTEGER NOT NULL DEFAULT 0,
  rooms INTEGER NOT NULL DEFAULT 0,
  score INTEGER,
  commands INTEGER NOT NULL DEFAULT 0,
  hints INTEGER NOT NULL DEFAULT 0,
  played_at INTEGER NOT NULL,
  PRIMARY KEY (account, world_id)
) STRICT, WITHOUT ROWID;

INSERT INTO progress (account, world_id, title, is_won, played_at)
  SELECT account, world_id, title, max(is_won), max(played_at) FROM members JOIN games ON games.id = game
  GROUP BY account, world_id;
