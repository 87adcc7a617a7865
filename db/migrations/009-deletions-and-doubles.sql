-- How often each score has been deleted. Of two copies of the database, the one that has seen more deletions of a
-- score decides whether it stays. A count, and not a mark, as merging a backup brings a deleted score back.
CREATE TABLE deletions (
    uid   TEXT PRIMARY KEY,
    times INTEGER NOT NULL
);

CREATE TRIGGER count_deletion AFTER DELETE ON scores BEGIN
    INSERT INTO deletions VALUES (old.uid, 1) ON CONFLICT (uid) DO UPDATE SET times = times + 1;
END;

-- Several spaces in a name are one. No name holds the control character that stands in here.
UPDATE scores
SET name = replace(replace(replace(name, ' ', ' ' || char(1)), char(1) || ' ', ''), char(1), ''),
    name_key = replace(replace(replace(name_key, ' ', ' ' || char(1)), char(1) || ' ', ''), char(1), '')
WHERE instr(name_key, '  ') > 0;

DELETE FROM tallies;
INSERT INTO tallies SELECT table_id, name_key, name, count(*), max(played_at) FROM scores GROUP BY table_id, name_key;

-- SQLite has no checksums, but its check compares each row with its indexes. With these, every value that is not
-- compressed is stored twice, so a flipped bit is found.
CREATE INDEX score_tables_twice ON score_tables (level_name, contest_name);
CREATE INDEX tallies_twice ON tallies (name, results, played_at);
CREATE INDEX stars_twice ON stars (stars, figure, rules_version);
CREATE INDEX settings_twice ON settings (value);
CREATE INDEX contests_twice ON contests (name, opened_at);
CREATE INDEX kept_games_twice ON kept_games (owner);
CREATE INDEX unsaved_results_twice ON unsaved_results (played_at);
CREATE INDEX deletions_twice ON deletions (times);
