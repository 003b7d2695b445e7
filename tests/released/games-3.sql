BEGIN TRANSACTION;
CREATE TABLE epaulettes (given INTEGER NOT NULL, worn INTEGER NOT NULL);
INSERT INTO "epaulettes" VALUES(2,0);
CREATE TABLE games (
            saved INTEGER PRIMARY KEY AUTOINCREMENT,  -- the time in microseconds, made to rise
            saved_at TEXT NOT NULL,
            record TEXT NOT NULL,
            series TEXT NOT NULL,           -- JSON: the seat, the bots and the tally
            outcome TEXT,                   -- NULL until the game ends
            streak INTEGER                  -- games in a row not the fool, or minus those the fool
        , save_id INTEGER);
INSERT INTO "games" VALUES(1798197477287633,'2026-12-25T11:17:57+00:00','{"format": "durak/2", "rules": {"players": 2}, "names": ["You", "Masha"], "position": {"hands": ["6C 6S", "7D 9D"], "talon": "", "trumps": "H", "leader": 0, "known": "", "discarded": "6D 6H 7C 7H 7S 8C 8D 8H 8S 9C 9H 9S 10C 10D 10H 10S JC JD JH JS QC QD QH QS KC KD KH KS AC AD AH AS"}, "moves": ["0 attack 6C 6S", "1 take"], "result": {"fools": [1], "out": [0]}}','{"seat": 0, "bots": ["", "novice"], "earlier_fools": [0, 0], "number": 1, "seed": 1, "hinted": false, "replayed": true, "took_back": false, "joined_at": 2}','first',1,482186744040680904);
INSERT INTO "games" VALUES(1798197477318181,'2026-12-25T11:17:57+00:00','{"format": "durak/1", "rules": {"players": 2}, "names": ["You", "Masha"], "dealer": 1, "first_game": false, "hands": ["6C 6S 8C 10C JC KD", "8D 8H 10H 10S JS KS"], "talon": "9H KH AH 9S QH JH QD 6H 8S 7H 7S KC AD 6D AS 7C JD 9D AC QS 10D QC 7D 9C", "trump_card": "9C", "moves": ["0 attack 6C"]}','{"seat": 0, "bots": ["", "novice"], "earlier_fools": [0, 1], "number": 2, "seed": 1, "hinted": false, "replayed": false, "took_back": false, "joined_at": 0}',NULL,NULL,1917025870138418846);
CREATE TABLE totals (            -- kept as games end, so that statistics need no scan
            players INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,
            hinted INTEGER NOT NULL,
            replayed INTEGER NOT NULL,
            games INTEGER NOT NULL, took_back INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (players, opponent, outcome, hinted, replayed)
        );
INSERT INTO "totals" VALUES(2,'novice','first',0,1,1,0);
CREATE INDEX unfinished ON games (saved) WHERE outcome IS NULL;
CREATE INDEX finished ON games (saved) WHERE outcome IS NOT NULL;
CREATE INDEX streaks ON games (streak);
CREATE UNIQUE INDEX save_ids ON games (save_id) WHERE save_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1798197477318181);
COMMIT;
PRAGMA user_version = 3;
