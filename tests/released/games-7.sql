BEGIN TRANSACTION;
CREATE TABLE blunder_tries (     -- the last try at a row of `mistakes`
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,
            tried INTEGER NOT NULL,         -- the time in seconds
            mended INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        );
INSERT INTO "blunder_tries" VALUES(1798211271616176,3,1798211300,1);
CREATE TABLE daily_puzzles (day TEXT PRIMARY KEY);
INSERT INTO "daily_puzzles" VALUES('2026-12-25');
CREATE TABLE games (
            saved INTEGER PRIMARY KEY AUTOINCREMENT,  -- the time in microseconds, made to rise
            saved_at TEXT NOT NULL,
            record TEXT NOT NULL,
            series TEXT NOT NULL,           -- JSON: the seat, the bots and the tally
            outcome TEXT,                   -- NULL until the game ends
            streak INTEGER                  -- games in a row not the fool, or minus those the fool
        , save_id INTEGER, kind TEXT, deal TEXT, players INTEGER, opponent TEXT, hinted INTEGER, replayed INTEGER, took_back INTEGER, rated INTEGER, epaulettes_given INTEGER, epaulettes_worn INTEGER, opponent_rating INTEGER, rating REAL, deviation REAL, rated_games INTEGER, match_id INTEGER, match_outcome TEXT, match_had_help INTEGER, kind_streak INTEGER);
INSERT INTO "games" VALUES(1798211271616176,'2026-12-25T15:07:51+00:00','{"format": "durak/1", "rules": {"players": 2}, "names": ["You", "Vera"], "dealer": 0, "first_game": true, "hands": ["6D 8D 10D JH QH AS", "6H 8H 8S JD QC AH"], "talon": "KD 7D 10H QS AD 8C 9H JS 10S 9D AC 6C KH 6S QD 9C JC 9S KC KS 7S 10C 7C 7H", "trump_card": "7H", "moves": ["1 attack 6H", "0 cover 6H JH", "1 attack JD", "0 cover JD QH", "1 attack QC", "0 take"]}','{"seat": 0, "bots": ["", "counter"], "earlier_fools": [0, 0], "number": 1, "seed": 1, "hinted": false, "replayed": false, "took_back": false, "joined_at": 0, "rated": true, "gave_up": true, "checksum": 427853208}','fool',-1,1489630731458706710,'one against one','[["6D 8D 10D JH QH AS","6H 8H 8S JD QC AH"],"KD 7D 10H QS AD 8C 9H JS 10S 9D AC 6C KH 6S QD 9C JC 9S KC KS 7S 10C 7C 7H",null]',2,'counter',0,0,0,1,0,0,1150,9.25452670394182746321e+02,2.08949648291889104705e+02,1,NULL,NULL,NULL,-1);
INSERT INTO "games" VALUES(1798607819190604,'2026-12-30T05:16:59+00:00','{"format": "durak/1", "rules": {"players": 3}, "names": ["You", "Vera", "Gleb"], "dealer": 0, "first_game": true, "hands": ["6D 6H 8C 8H 10H JH", "8D 10D JD QS KD AH", "7D 8S QC QH AD AS"], "talon": "9H JS 10S 9D AC 6C KH 6S 7H QD 9C JC 9S KC 7S 10C 7C KS", "trump_card": "KS", "moves": []}','{"seat": 0, "bots": ["", "counter", "counter"], "earlier_fools": [1, 0, 2], "number": 4, "seed": 1, "hinted": false, "replayed": false, "took_back": false, "joined_at": 0, "rated": false, "gave_up": false, "match": [3, 77, true], "checksum": 3836003096}',NULL,NULL,3915425991730722914,'full table','[["6D 6H 8C 8H 10H JH","8D 10D JD QS KD AH","7D 8S QC QH AD AS"],"9H JS 10S 9D AC 6C KH 6S 7H QD 9C JC 9S KC 7S 10C 7C KS",null]',3,'counter',0,0,0,0,0,0,NULL,NULL,NULL,NULL,77,NULL,1,NULL);
CREATE TABLE mistakes (
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,        -- the move's place in the record, from 1
            grade TEXT NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,             -- the chance that it lost, from 0 to 1
            best TEXT NOT NULL,             -- the coach's move
            PRIMARY KEY (game, number)
        );
INSERT INTO "mistakes" VALUES(1798211271616176,3,'blunder','ending',0.5,'take');
CREATE TABLE puzzle_tries (      -- the puzzle rating is worked out from these
            number INTEGER PRIMARY KEY,
            puzzle TEXT NOT NULL,           -- its position
            rating INTEGER NOT NULL,        -- the puzzle's
            solved INTEGER NOT NULL
        );
INSERT INTO "puzzle_tries" VALUES(1,'D,1,8D KS AC AD AS,10C JD QD QH KD,attack 10C',1260,1);
INSERT INTO "puzzle_tries" VALUES(2,'H,0,7S JC AC,9S JS QD',1020,0);
CREATE TABLE reports (           -- a game has none until the coach has gone over it
            game INTEGER PRIMARY KEY,
            judge INTEGER NOT NULL,         -- the version of the coach
            accuracy REAL,                  -- NULL if no choice mattered
            key_number INTEGER,             -- the key moment, if any, like a row of `mistakes`
            key_grade TEXT,
            key_kind TEXT,
            key_cost REAL,
            key_best TEXT
        );
INSERT INTO "reports" VALUES(1798211271616176,1,62.5,3,'blunder','ending',0.5,'take');
CREATE TABLE totals (            -- kept as games end, so that statistics need no scan
            players INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,
            hinted INTEGER NOT NULL,
            replayed INTEGER NOT NULL,
            games INTEGER NOT NULL,
            took_back INTEGER NOT NULL,
            kind TEXT NOT NULL,             -- '' if damage hides it
            PRIMARY KEY (players, opponent, outcome, hinted, replayed, kind)
        );
INSERT INTO "totals" VALUES(2,'counter','fool',0,0,1,0,'one against one');
CREATE INDEX unfinished ON games (saved) WHERE outcome IS NULL;
CREATE INDEX finished ON games (saved) WHERE outcome IS NOT NULL;
CREATE INDEX streaks ON games (streak);
CREATE UNIQUE INDEX save_ids ON games (save_id) WHERE save_id IS NOT NULL;
CREATE INDEX rated_deals ON games (deal) WHERE rated;
CREATE INDEX ratings ON games (kind, rated_games) WHERE rated_games IS NOT NULL;
CREATE INDEX matches ON games (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX match_ends ON games (kind, match_id) WHERE match_outcome IS NOT NULL;
CREATE INDEX kind_streaks ON games (kind, kind_streak);
CREATE INDEX finished_by_kind ON games (kind, saved) WHERE outcome IS NOT NULL;
CREATE INDEX epaulettes ON games (kind, epaulettes_given, epaulettes_worn)
        WHERE epaulettes_given OR epaulettes_worn;
CREATE TRIGGER count_game AFTER INSERT ON games WHEN new.outcome IS NOT NULL BEGIN
            INSERT INTO totals VALUES (
                new.players, new.opponent, new.outcome, new.hinted, new.replayed, 1, new.took_back,
                coalesce(new.kind, '')
            )
            ON CONFLICT (players, opponent, outcome, hinted, replayed, kind)
            DO UPDATE SET games = games + 1, took_back = took_back + excluded.took_back;
        END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1798607819190604);
COMMIT;
PRAGMA user_version = 7;
