BEGIN TRANSACTION;
CREATE TABLE games (
            saved INTEGER PRIMARY KEY AUTOINCREMENT,  -- the time in microseconds, made to rise
            saved_at TEXT NOT NULL,
            record TEXT NOT NULL,
            series TEXT NOT NULL,           -- JSON: the seat, the bots and the tally
            outcome TEXT,                   -- NULL until the game ends
            streak INTEGER                  -- games in a row not the fool, or minus those the fool
        , save_id INTEGER);
INSERT INTO "games" VALUES(1798194040094373,'2026-12-25T10:20:40+00:00','{"format": "durak/1", "rules": {"players": 3, "transfer": true}, "names": ["You", "Anton", "Nikolai"], "dealer": 0, "first_game": true, "hands": ["6D 6H 8C 8H 10H JH", "8D 10D JD QS KD AH", "7D 8S QC QH AD AS"], "talon": "9H JS 10S 9D AC 6C KH 6S 7H QD 9C JC 9S KC 7S 10C 7C KS", "trump_card": "KS", "moves": ["2 attack 7D", "0 take", "2 pass", "1 pass", "1 attack 8D", "2 cover 8D AD", "1 attack AH", "0 attack 8C 8H", "2 cover 8C QC", "2 cover 8H 9H", "2 cover AH 8S", "1 pass", "0 pass", "2 attack 6C", "0 take", "2 pass", "1 pass", "1 attack 10D", "2 cover 10D 6S", "1 pass", "0 attack 6C 6D 6H 10H", "2 cover 6C AC", "2 cover 6D AS", "2 cover 6H 7H", "2 cover 10H QH", "1 pass", "0 attack 7D", "2 take", "0 attack 9C", "1 cover 9C 10S", "0 attack 9D", "2 attack 10D 10H", "1 cover 9D JD", "1 cover 10D QD", "1 cover 10H JS", "0 attack JC JH", "1 cover JC QS", "1 take", "2 attack 6C", "0 cover 6C 7C", "2 attack 6D 6H 6S 7D 7H", "0 cover 6D 7S", "0 cover 6H 9S", "0 cover 7D KS", "0 take", "1 attack 9C", "2 cover 9C AC", "1 attack 9D", "0 attack 9S", "2 cover 9D AS", "2 take", "1 pass", "0 pass", "0 attack 6C", "1 cover 6C JC", "0 attack 6D 6H 6S", "2 pass", "1 cover 6D 10D", "1 cover 6H 10H", "1 cover 6S 10S", "0 attack 10C", "2 pass", "1 cover 10C JS", "0 pass", "2 pass", "1 attack JD", "2 cover JD 9S", "1 attack JH", "0 pass", "2 cover JH QH", "1 attack QD QS", "0 pass", "2 cover QD AS", "2 take", "1 pass", "0 pass", "0 attack 7C", "1 take", "2 attack 9C", "0 cover 9C KC", "2 attack 9D 9S KH", "1 attack KD", "0 cover 9D 7S", "0 cover KD KS", "0 take", "1 attack 7C", "2 cover 7C AC", "0 attack 7D 7H 7S", "2 cover 7D JD", "2 cover 7H JH", "2 cover 7S QS", "0 pass", "2 attack QD", "0 cover QD KD", "2 attack QH", "0 cover QH KH", "2 pass", "0 attack 9C", "2 cover 9C AS"], "result": {"fools": [0], "out": [1, 2]}}','{"seat": 0, "bots": ["", "greedy", "master"], "earlier_fools": [0, 0, 0], "number": 1, "seed": 1, "hinted": false, "replayed": false, "took_back": true, "joined_at": 0}','fool',-1,7461634665464925997);
INSERT INTO "games" VALUES(1798194040101795,'2026-12-25T10:20:40+00:00','{"format": "durak/1", "rules": {"players": 3, "transfer": true}, "names": ["You", "Anton", "Nikolai"], "dealer": 0, "first_game": false, "hands": ["10S JC JH JS KD AH", "6C 8C 8D 8H 9H 9S", "6S 10C 10H QH KH KS"], "talon": "QD 6H 8S 7H 7S 9C KC AD 6D AS 7C 9D AC QS 10D QC 7D JD", "trump_card": "JD", "moves": ["1 attack 6C"]}','{"seat": 0, "bots": ["", "greedy", "master"], "earlier_fools": [1, 0, 0], "number": 2, "seed": 1, "hinted": false, "replayed": true, "took_back": true, "joined_at": 1}',NULL,NULL,1334992396100262111);
CREATE TABLE totals (            -- kept as games end, so that statistics need no scan
            players INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,
            hinted INTEGER NOT NULL,
            replayed INTEGER NOT NULL,
            games INTEGER NOT NULL, took_back INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (players, opponent, outcome, hinted, replayed)
        );
INSERT INTO "totals" VALUES(3,'','fool',0,0,1,1);
CREATE INDEX unfinished ON games (saved) WHERE outcome IS NULL;
CREATE INDEX finished ON games (saved) WHERE outcome IS NOT NULL;
CREATE INDEX streaks ON games (streak);
CREATE UNIQUE INDEX save_ids ON games (save_id) WHERE save_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1798194040101795);
COMMIT;
PRAGMA user_version = 2;
