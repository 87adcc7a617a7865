-- A table's title is worded from its key and these names, in the player's language.
ALTER TABLE score_tables ADD COLUMN level_name TEXT NOT NULL DEFAULT '';
ALTER TABLE score_tables ADD COLUMN contest_name TEXT NOT NULL DEFAULT '';

-- "LEVEL", "LEVEL (Response)" or "LEVEL, Normal speed". The rtrim cuts off all that follows the last comma.
UPDATE score_tables SET level_name = CASE
    WHEN key GLOB 'level:*:response' THEN substr(title, 1, length(title) - length(' (Response)'))
    WHEN key GLOB 'level:*:*' THEN substr(title, 1, length(rtrim(title, replace(title, ',', ''))) - 1)
    ELSE title END
WHERE key GLOB 'level:*';

-- "CONTEST, round 2: LEVEL", or without the level.
WITH rounds AS (
    SELECT id, ', round ' || substr(key, length(rtrim(key, '0123456789')) + 1) || ': ' AS middle
    FROM score_tables WHERE key GLOB 'contest:*'
)
UPDATE score_tables SET contest_name = substr(title, 1, instr(title || ': ', middle) - 1),
                        level_name = substr(title, instr(title || ': ', middle) + length(middle))
FROM rounds WHERE rounds.id = score_tables.id;

ALTER TABLE score_tables DROP COLUMN title;

ALTER TABLE feats RENAME TO stars;
-- The version whose list of levels the row counts in. Rows are never judged again, so that earned stars stay.
ALTER TABLE stars ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;

ALTER TABLE suspended_games RENAME TO kept_games;
DROP TRIGGER forget_suspended_game;
CREATE TRIGGER forget_kept_game AFTER DELETE ON kept_games BEGIN
    DELETE FROM recordings WHERE id = old.recording_id;
END;
