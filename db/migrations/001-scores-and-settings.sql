PRAGMA application_id = 0x46434144;

CREATE TABLE score_tables (
    id    INTEGER PRIMARY KEY,
    game  TEXT NOT NULL,
    key   TEXT NOT NULL,
    title TEXT NOT NULL,
    UNIQUE (game, key)
);

CREATE TABLE scores (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    uid       TEXT NOT NULL UNIQUE,  -- the same in every copy of the database, so that merging finds duplicates
    table_id  INTEGER NOT NULL REFERENCES score_tables,
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL,         -- the name with letter case folded away: it identifies the player
    score     INTEGER NOT NULL,
    ms        INTEGER NOT NULL,
    detail1   INTEGER NOT NULL,      -- the game gives these three their meaning
    detail2   INTEGER NOT NULL,
    detail3   INTEGER NOT NULL,
    major     INTEGER NOT NULL,      -- with minor, the order of the table: lower is better
    minor     INTEGER NOT NULL,
    played_at INTEGER NOT NULL       -- Unix time in milliseconds
);

-- Holds all that a list shows, in rank order, so the best ten cost the same in a table of any size.
CREATE INDEX scores_by_rank ON scores (table_id, major, minor, played_at, id, name, name_key, score, ms,
                                       detail1, detail2, detail3);

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
