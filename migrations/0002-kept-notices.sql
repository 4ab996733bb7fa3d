-- What a player must be told when they next sign in, such as that they were put out of a game.
CREATE TABLE kept_notices (
  id INTEGER PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX kept_notices_by_account ON kept_notices (account);
