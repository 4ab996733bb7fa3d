-- A name may be in any script. `folded_name` is what it is looked up by, and no two accounts may look alike in
-- `skeleton`. Every earlier name is in ASCII, and those that already look alike are left as they are.
ALTER TABLE accounts ADD COLUMN folded_name TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN skeleton TEXT NOT NULL DEFAULT '';
UPDATE accounts SET folded_name = lower(name), skeleton = lower(replace(name, 'I', 'l'));
CREATE UNIQUE INDEX accounts_by_folded_name ON accounts (folded_name);
CREATE INDEX accounts_by_skeleton ON accounts (skeleton);

-- What a game has taken, up to its win.
ALTER TABLE games ADD COLUMN played_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN played_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;

-- How far a member has come, for the lobby. Both are 0 until they next play.
ALTER TABLE members ADD COLUMN rooms_seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN rooms INTEGER NOT NULL DEFAULT 0;

-- A world's cover in the lobby, as JSON.
ALTER TABLE publications ADD COLUMN cover TEXT NOT NULL DEFAULT '{}';
ALTER TABLE submissions ADD COLUMN cover TEXT NOT NULL DEFAULT '{}';
