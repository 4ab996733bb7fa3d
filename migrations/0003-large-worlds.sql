-- The name of the room where each member last was, so that the lobby can list their games without opening a world.
ALTER TABLE members ADD COLUMN room_name TEXT NOT NULL DEFAULT '';

CREATE TEMP TABLE room_names (hash TEXT, id TEXT, name TEXT, PRIMARY KEY (hash, id)) WITHOUT ROWID;
INSERT OR IGNORE INTO room_names
  SELECT hash, room.key, substr(coalesce(room.value ->> 'name', room.key), 1, 200)
  FROM worlds, json_each(definition, '$.rooms') AS room
  WHERE json_valid(definition);

-- A member with no place has not come back since their game began again.
UPDATE members SET room_name = coalesce((
  SELECT name FROM games JOIN room_names ON room_names.hash = games.world_hash
  WHERE games.id = members.game AND room_names.id = coalesce(
    (SELECT value FROM facts WHERE game = members.game AND entity = '@' || members.account AND property = ''),
    (SELECT definition ->> 'start' FROM worlds WHERE hash = games.world_hash AND json_valid(definition))
  )
), '');

DROP TABLE room_names;

-- A large world is kept here, and its `definition` is empty, as writing it out in full would hold up play.
ALTER TABLE worlds ADD COLUMN gzipped BLOB;
