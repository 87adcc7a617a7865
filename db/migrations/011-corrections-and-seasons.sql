-- When a contest was last edited, and whether it is known only from a merged file.
ALTER TABLE contests ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN is_merged INTEGER NOT NULL DEFAULT 0;
DROP INDEX contests_twice;
CREATE INDEX contests_twice ON contests (name, opened_at, edition, is_merged);

-- Where a score was handed in.
CREATE TABLE workstations (
    uid   TEXT PRIMARY KEY,  -- the score's
    pc    TEXT NOT NULL,
    login TEXT NOT NULL
);
CREATE INDEX workstations_twice ON workstations (pc, login);

-- Who has played a contest's round to its end without earning a score, as by losing in a maze.
CREATE TABLE attempts (
    round    TEXT NOT NULL,  -- its table's key
    name_key TEXT NOT NULL,
    name     TEXT NOT NULL,
    pc       TEXT NOT NULL,  -- this and the login are empty until it is handed in
    login    TEXT NOT NULL,
    PRIMARY KEY (round, name_key, pc, login)
);
CREATE INDEX attempts_twice ON attempts (name);

-- A teacher's rules for the standings. Rows are only ever added, so two copies of the database join without conflict.
CREATE TABLE corrections (
    uid     TEXT NOT NULL,  -- one that is made in a season's standings has a row for each of its contests
    contest TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    value   TEXT NOT NULL,
    runs    TEXT NOT NULL,  -- one on each line
    made_at INTEGER NOT NULL,
    PRIMARY KEY (uid, contest)
);
CREATE INDEX corrections_twice ON corrections (contest, made_at, kind, subject, value, runs);

-- Likewise: a season is its latest row, and has been deleted if that has no contests.
CREATE TABLE seasons (
    id         TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    name       TEXT NOT NULL,
    best_weeks INTEGER NOT NULL,  -- 0 for all
    contests   TEXT NOT NULL,     -- their ids, one on each line
    PRIMARY KEY (id, changed_at)
);
CREATE INDEX seasons_twice ON seasons (name, best_weeks, contests);
