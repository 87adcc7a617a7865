ALTER TABLE scores ADD COLUMN played_by TEXT NOT NULL DEFAULT 'person' CHECK (played_by IN ('person', 'bot', 'program'));
-- 1 for a merged score whose replay does not give its result.
ALTER TABLE scores ADD COLUMN unproven INTEGER NOT NULL DEFAULT 0;

DROP INDEX scores_by_rank;

-- A win in Tron has a 1 in the detail of the strongest computer in its game: Easy, Normal or Champion.
WITH games AS MATERIALIZED (
    SELECT score_id, load_recording(recording_id) AS replay
    FROM replays JOIN scores ON score_id = scores.id JOIN score_tables ON table_id = score_tables.id
    WHERE game = 'tron'
), strongest AS (
    SELECT score_id, max(CASE value WHEN 'easy' THEN 1 WHEN 'normal' THEN 2 WHEN 'hard' THEN 3 ELSE 0 END) AS strength
    FROM games, json_each(iif(json_valid(replay), replay, '{}'), '$.options')
    WHERE key IN ('rider1', 'difficulty')
       OR key IN ('rider3', 'rider4') AND substr(key, 6) <= json_extract(replay, '$.options.riders')
    GROUP BY score_id
)
UPDATE scores SET detail1 = strength = 1, detail2 = strength = 2, detail3 = strength = 3
FROM strongest WHERE score_id = id;

-- Holds all that a list shows, in rank order, so the best ten cost the same in a table of any size.
CREATE INDEX scores_by_rank ON scores (table_id, major, minor, played_at, id, name, name_key, score, ms,
                                       detail1, detail2, detail3, played_by, unproven);

-- The contests that have been made, opened or merged here. Each one's file is kept as a recording is.
CREATE TABLE contests (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    opened_at    INTEGER NOT NULL,
    recording_id INTEGER NOT NULL UNIQUE REFERENCES recordings
);

CREATE TRIGGER forget_contest AFTER DELETE ON contests BEGIN
    DELETE FROM recordings WHERE id = old.recording_id;
END;
