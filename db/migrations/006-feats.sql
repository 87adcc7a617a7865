-- What each score achieved on shipped levels. It is worked out from the score and its replay when it is first
-- needed, so a release that changes the marks need only empty this table.
CREATE TABLE feats (
    score_id INTEGER NOT NULL REFERENCES scores ON DELETE CASCADE,
    level    INTEGER NOT NULL,  -- its index among the game's shipped levels; -1 says that the score has been looked at
    stars    INTEGER NOT NULL,  -- a bit for each
    figure   INTEGER,
    PRIMARY KEY (score_id, level)
) WITHOUT ROWID;

CREATE INDEX scores_by_player ON scores (name_key, table_id);
