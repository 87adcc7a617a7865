-- Each player keeps their own unfinished games. One that has no player yet is anybody's.
ALTER TABLE kept_games RENAME TO old_kept_games;
CREATE TABLE kept_games (
    game         TEXT NOT NULL,
    owner        TEXT NOT NULL,  -- a token of the run that wrote it, so that another window's ending leaves it alone
    recording_id INTEGER NOT NULL UNIQUE REFERENCES recordings,
    name_key     TEXT NOT NULL,
    PRIMARY KEY (game, name_key)
);
INSERT INTO kept_games SELECT *, '' FROM old_kept_games;
DROP TABLE old_kept_games;
CREATE INDEX kept_games_twice ON kept_games (owner);
CREATE TRIGGER forget_kept_game AFTER DELETE ON kept_games BEGIN
    DELETE FROM recordings WHERE id = old.recording_id;
END;

-- The stars that a game earns before it ends, and so before there is a score for them to belong to.
CREATE TABLE early_stars (
    run           TEXT NOT NULL,     -- the token that the game is kept with
    level         INTEGER NOT NULL,
    game          TEXT NOT NULL,
    name_key      TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    stars         INTEGER NOT NULL,
    PRIMARY KEY (run, level)
);
CREATE INDEX early_stars_twice ON early_stars (game, name_key, rules_version, stars);

DROP INDEX stars_twice;
ALTER TABLE stars DROP COLUMN figure;
CREATE INDEX stars_twice ON stars (stars, rules_version);

-- Of two equal results in one park, the faster is ahead.
UPDATE scores SET minor = ms
WHERE table_id IN (SELECT id FROM score_tables WHERE game = 'yogi' AND key GLOB 'level:*');

-- Whoever saw their stars without being named in the settings stays the current player.
INSERT OR IGNORE INTO settings SELECT 'name', name FROM scores WHERE played_by = 'person' ORDER BY played_at DESC, id DESC LIMIT 1;
