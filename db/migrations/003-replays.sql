CREATE TABLE replays (
    score_id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
    replay   TEXT NOT NULL
);

-- At most one unfinished game of each kind, as the replay of its play so far.
CREATE TABLE suspended_games (
    game   TEXT PRIMARY KEY,
    owner  TEXT NOT NULL,  -- a token of the run that wrote it, so that another window's ending leaves it alone
    replay TEXT NOT NULL
);
