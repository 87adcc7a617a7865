-- How many changes the database has had. Its mirror has the same number.
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (0);

-- A level as it stands in a replay's JSON. Here and below, content is compressed by zlib from size bytes.
CREATE TABLE levels (
    id          INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    size        INTEGER NOT NULL,
    content     BLOB NOT NULL
);
CREATE INDEX levels_by_fingerprint ON levels (fingerprint);

-- A replay without its levels.
CREATE TABLE recordings (
    id      INTEGER PRIMARY KEY,
    size    INTEGER NOT NULL,
    content BLOB NOT NULL
);

CREATE TABLE recording_levels (
    recording_id INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    level_id     INTEGER NOT NULL REFERENCES levels,
    PRIMARY KEY (recording_id, position)
) WITHOUT ROWID;
CREATE INDEX recording_levels_by_level ON recording_levels (level_id);

ALTER TABLE replays RENAME TO old_replays;
CREATE TABLE replays (
    score_id     INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    recording_id INTEGER NOT NULL UNIQUE REFERENCES recordings
);
INSERT INTO replays SELECT score_id, store_recording(replay) FROM old_replays;
DROP TABLE old_replays;

-- At most one unfinished game of each kind.
ALTER TABLE suspended_games RENAME TO old_suspended_games;
CREATE TABLE suspended_games (
    game         TEXT PRIMARY KEY,
    owner        TEXT NOT NULL,  -- a token of the run that wrote it, so that another window's ending leaves it alone
    recording_id INTEGER NOT NULL UNIQUE REFERENCES recordings
);
INSERT INTO suspended_games SELECT game, owner, store_recording(replay) FROM old_suspended_games;
DROP TABLE old_suspended_games;

-- Finished games that still wait for their player's name.
CREATE TABLE unsaved_results (
    uid          TEXT PRIMARY KEY,  -- that of the score which it will become
    played_at    INTEGER NOT NULL,
    recording_id INTEGER NOT NULL UNIQUE REFERENCES recordings
);

CREATE TRIGGER forget_replay AFTER DELETE ON replays BEGIN
    DELETE FROM recordings WHERE id = old.recording_id;
END;
CREATE TRIGGER forget_suspended_game AFTER DELETE ON suspended_games BEGIN
    DELETE FROM recordings WHERE id = old.recording_id;
END;
CREATE TRIGGER forget_unsaved_result AFTER DELETE ON unsaved_results BEGIN
    DELETE FROM recordings WHERE id = old.recording_id;
END;
CREATE TRIGGER forget_level AFTER DELETE ON recording_levels BEGIN
    DELETE FROM levels
    WHERE id = old.level_id AND NOT EXISTS (SELECT * FROM recording_levels WHERE level_id = old.level_id);
END;
