-- Cure's rows learn from their replays whether they were won, and what share never fell ill.
CREATE TEMP TABLE endings AS
SELECT scores.id,
       replay ->> '$.result.status' = 'won' AS won,
       ((replay ->> '$.result.susceptible') + (replay ->> '$.result.prevented')) * 10000 /
       ((replay ->> '$.result.susceptible') + (replay ->> '$.result.prevented') +
        (replay ->> '$.result.infected') + (replay ->> '$.result.healed')) AS never_ill,
       iif(key = 'ranking' AND replay ->> '$.origin' = 'own',
           'level:' || fingerprint(char(10) || (replay -> '$.levels[0].data')), NULL) AS own_key,
       coalesce(nullif(replay ->> '$.levels[0].name', ''), 'Untitled') AS own_title
FROM scores JOIN score_tables ON table_id = score_tables.id JOIN replays ON score_id = scores.id
WHERE game = 'cure' AND json_valid(replay);

-- Any win ranks above any loss.
UPDATE scores SET minor = major, major = 1 WHERE table_id IN (SELECT id FROM score_tables WHERE game = 'cure');
UPDATE scores SET major = NOT won, detail3 = detail3 + 10 * won + 100 * never_ill
FROM endings WHERE endings.id = scores.id AND won IS NOT NULL AND never_ill IS NOT NULL;

-- A map of one's own has its own table.
INSERT OR IGNORE INTO score_tables (game, key, title)
SELECT 'cure', own_key, own_title FROM endings WHERE own_key IS NOT NULL ORDER BY id;
UPDATE scores SET table_id = score_tables.id
FROM endings JOIN score_tables ON game = 'cure' AND key = own_key WHERE endings.id = scores.id;

DELETE FROM tallies WHERE table_id IN (SELECT id FROM score_tables WHERE game = 'cure');
INSERT INTO tallies
SELECT table_id, name_key, name, count(*), max(played_at) FROM scores
WHERE table_id IN (SELECT id FROM score_tables WHERE game = 'cure') GROUP BY table_id, name_key;

DROP TABLE endings;
