-- How many results each player has in each table: Tron's counter of wins, and every table's list of players.
CREATE TABLE tallies (
    table_id  INTEGER NOT NULL REFERENCES score_tables,
    name_key  TEXT NOT NULL,
    name      TEXT NOT NULL,     -- as it was last spelled
    results   INTEGER NOT NULL,
    played_at INTEGER NOT NULL,  -- of the latest result
    PRIMARY KEY (table_id, name_key)
);

INSERT INTO tallies
SELECT table_id, name_key, name, count(*), max(played_at) FROM scores GROUP BY table_id, name_key;

CREATE TRIGGER count_score AFTER INSERT ON scores BEGIN
    INSERT INTO tallies VALUES (new.table_id, new.name_key, new.name, 1, new.played_at)
    ON CONFLICT (table_id, name_key) DO UPDATE SET
        results = results + 1,
        name = iif(new.played_at >= played_at, new.name, name),
        played_at = max(played_at, new.played_at);
END;

CREATE TRIGGER uncount_score AFTER DELETE ON scores BEGIN
    UPDATE tallies SET results = results - 1 WHERE table_id = old.table_id AND name_key = old.name_key;
    DELETE FROM tallies WHERE table_id = old.table_id AND name_key = old.name_key AND results = 0;
END;
