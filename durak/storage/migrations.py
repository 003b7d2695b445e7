"""The steps that build the games database. Step n takes it from version n to n + 1.

A step is SQL alone, and is never edited once it is released.
"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            saved INTEGER PRIMARY KEY AUTOINCREMENT,  -- the time in microseconds, made to rise
            saved_at TEXT NOT NULL,
            record TEXT NOT NULL,
            series TEXT NOT NULL,           -- JSON: the seat, the bots and the tally
            outcome TEXT,                   -- NULL until the game ends
            streak INTEGER                  -- games in a row not the fool, or minus those the fool
        )""",
        "CREATE INDEX unfinished ON games (saved) WHERE outcome IS NULL",
        "CREATE INDEX finished ON games (saved) WHERE outcome IS NOT NULL",
        "CREATE INDEX streaks ON games (streak)",
        """CREATE TABLE totals (            -- kept as games end, so that statistics need no scan
            players INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,
            hinted INTEGER NOT NULL,
            replayed INTEGER NOT NULL,
            games INTEGER NOT NULL,
            PRIMARY KEY (players, opponent, outcome, hinted, replayed)
        )""",
    ),
    (
        # A save gets its id before it is written, so that writing it again does no harm.
        "ALTER TABLE games ADD COLUMN save_id INTEGER",
        "UPDATE games SET save_id = saved WHERE outcome IS NULL",
        "CREATE UNIQUE INDEX save_ids ON games (save_id) WHERE save_id IS NOT NULL",
        # A count of the games with a take-back, among those that the row counts.
        "ALTER TABLE totals ADD COLUMN took_back INTEGER NOT NULL DEFAULT 0",
    ),
    (
        "CREATE TABLE epaulettes (given INTEGER NOT NULL, worn INTEGER NOT NULL)",
        "INSERT INTO epaulettes VALUES (0, 0)",
    ),
    (
        # In each of these, `game` is the game's `saved`.
        """CREATE TABLE ratings (           -- the player's rating after each rated game
            number INTEGER PRIMARY KEY,     -- rated games so far
            game INTEGER NOT NULL UNIQUE,
            rating REAL NOT NULL,
            deviation REAL NOT NULL
        )""",
        """CREATE TABLE reports (           -- a game has none until the coach has gone over it
            game INTEGER PRIMARY KEY,
            judge INTEGER NOT NULL,         -- the version of the coach
            accuracy REAL,                  -- NULL if no choice mattered
            key_number INTEGER,             -- the key moment, if any, like a row of `mistakes`
            key_grade TEXT,
            key_kind TEXT,
            key_cost REAL,
            key_best TEXT
        )""",
        """CREATE TABLE mistakes (
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,        -- the move's place in the record, from 1
            grade TEXT NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,             -- the chance that it lost, from 0 to 1
            best TEXT NOT NULL,             -- the coach's move
            PRIMARY KEY (game, number)
        )""",
    ),
    (
        """CREATE TABLE puzzle_tries (      -- the puzzle rating is worked out from these
            number INTEGER PRIMARY KEY,
            puzzle TEXT NOT NULL,           -- its position
            rating INTEGER NOT NULL,        -- the puzzle's
            solved INTEGER NOT NULL
        )""",
        "CREATE TABLE daily_puzzles (day TEXT PRIMARY KEY)",
        """CREATE TABLE blunder_tries (     -- the last try at a row of `mistakes`
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,
            tried INTEGER NOT NULL,         -- the time in seconds
            mended INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        )""",
    ),
    (
        # 'one against one', 'transfer', 'full table' or 'teams'
        "ALTER TABLE games ADD COLUMN kind TEXT",
        # The cards as dealt, which all lines of play of a game share.
        "ALTER TABLE games ADD COLUMN deal TEXT",
        "ALTER TABLE games ADD COLUMN players INTEGER",
        # The bot in every other seat, or '' if they differ.
        "ALTER TABLE games ADD COLUMN opponent TEXT",
        "ALTER TABLE games ADD COLUMN hinted INTEGER",
        "ALTER TABLE games ADD COLUMN replayed INTEGER",
        "ALTER TABLE games ADD COLUMN took_back INTEGER",
        "ALTER TABLE games ADD COLUMN rated INTEGER",
        # NULL until they are counted, which takes a replay.
        "ALTER TABLE games ADD COLUMN epaulettes_given INTEGER",
        "ALTER TABLE games ADD COLUMN epaulettes_worn INTEGER",
        # The last four are for a finished rated game, as they stood at its end.
        "ALTER TABLE games ADD COLUMN opponent_rating INTEGER",
        "ALTER TABLE games ADD COLUMN rating REAL",
        "ALTER TABLE games ADD COLUMN deviation REAL",
        "ALTER TABLE games ADD COLUMN rated_games INTEGER",
        "UPDATE games SET save_id = saved WHERE save_id IS NULL",
        """UPDATE games SET
            kind = CASE
                WHEN json_extract(record, '$.rules.teams') THEN 'teams'
                WHEN json_extract(record, '$.rules.players') > 2 THEN 'full table'
                WHEN json_extract(record, '$.rules.transfer') THEN 'transfer'
                ELSE 'one against one' END,
            deal = json_extract(record, '$.hands', '$.talon', '$.position')
        WHERE json_valid(record)""",
        """UPDATE games SET
            players = json_array_length(series, '$.bots'),
            opponent = (
                SELECT CASE count(DISTINCT value) WHEN 1 THEN min(value) ELSE '' END
                FROM json_each(series, '$.bots') WHERE value != ''
            ),
            hinted = json_extract(series, '$.hinted') IS 1,
            replayed = json_extract(series, '$.replayed') IS 1,
            took_back = json_extract(series, '$.took_back') IS 1,
            rated = json_extract(series, '$.rated') IS 1
        WHERE json_valid(series)""",
        """DELETE FROM ratings
        WHERE (rating BETWEEN -9999 AND 9999 AND deviation BETWEEN 1 AND 9999) IS NOT 1""",
        # The levels' ratings differed between builds, so the opponent's is worked back from how
        # far the game moved the player's.
        """UPDATE games SET (rating, deviation, rated_games, opponent_rating) = (
            SELECT rating, deviation, number, CASE WHEN expected BETWEEN 1e-9 AND 1 - 1e-9
                THEN round(earlier + 400 * log10(1 / expected - 1)) END
            FROM (
                SELECT *, CASE outcome WHEN 'first' THEN 1 WHEN 'draw' THEN 0.5 ELSE 0 END
                    - (rating - earlier) * 173.71779276130073 / deviation / deviation AS expected
                FROM (
                    SELECT this.*, CASE this.number WHEN 1 THEN 1000 ELSE last.rating END AS earlier
                    FROM ratings AS this LEFT JOIN ratings AS last ON last.number = this.number - 1
                    WHERE this.game = saved
                )
            )
        ) WHERE saved IN (SELECT game FROM ratings)""",
        """UPDATE games SET opponent_rating = CASE opponent
            WHEN 'novice' THEN 900 WHEN 'greedy' THEN 1000 WHEN 'tactician' THEN 1075
            WHEN 'counter' THEN 1250 WHEN 'expert' THEN 1343 WHEN 'master' THEN 1411 END
        WHERE rated AND outcome IS NOT NULL AND opponent_rating IS NULL""",
        "DROP TABLE ratings",
        "DROP TABLE epaulettes",
        "CREATE INDEX rated_deals ON games (deal) WHERE rated",
        "CREATE INDEX ratings ON games (kind, rated_games) WHERE rated_games IS NOT NULL",
        """CREATE INDEX epaulettes ON games (epaulettes_given, epaulettes_worn)
        WHERE epaulettes_given OR epaulettes_worn""",
        """CREATE TRIGGER count_game AFTER INSERT ON games WHEN new.outcome IS NOT NULL BEGIN
            INSERT INTO totals VALUES
                (new.players, new.opponent, new.outcome, new.hinted, new.replayed, 1, new.took_back)
            ON CONFLICT (players, opponent, outcome, hinted, replayed)
            DO UPDATE SET games = games + 1, took_back = took_back + excluded.took_back;
        END""",
    ),
    (
        # The next three are NULL outside a match, and the outcome until the game that ends it.
        "ALTER TABLE games ADD COLUMN match_id INTEGER",
        "ALTER TABLE games ADD COLUMN match_outcome TEXT",
        "ALTER TABLE games ADD COLUMN match_had_help INTEGER",
        "CREATE INDEX matches ON games (match_id) WHERE match_id IS NOT NULL",
        "CREATE INDEX match_ends ON games (kind, match_id) WHERE match_outcome IS NOT NULL",
        # Like `streak`, among the games of one kind. Each run of outcomes gets a number first.
        "ALTER TABLE games ADD COLUMN kind_streak INTEGER",
        "CREATE TEMP TABLE runs (saved INTEGER PRIMARY KEY, length INTEGER)",
        """INSERT INTO runs
        SELECT saved, sign * row_number() OVER (PARTITION BY kind, sign, run ORDER BY saved) FROM (
            SELECT saved, kind, CASE outcome WHEN 'fool' THEN -1 ELSE 1 END AS sign,
                row_number() OVER (PARTITION BY kind ORDER BY saved)
                - row_number() OVER (PARTITION BY kind, outcome = 'fool' ORDER BY saved) AS run
            FROM games WHERE outcome IS NOT NULL
        )""",
        "UPDATE games SET kind_streak = (SELECT length FROM runs WHERE runs.saved = games.saved)",
        "DROP TABLE runs",
        "CREATE INDEX kind_streaks ON games (kind, kind_streak)",
        "CREATE INDEX finished_by_kind ON games (kind, saved) WHERE outcome IS NOT NULL",
        "DROP INDEX epaulettes",
        """CREATE INDEX epaulettes ON games (kind, epaulettes_given, epaulettes_worn)
        WHERE epaulettes_given OR epaulettes_worn""",
        # The totals gain the kind of game, so they are counted again.
        "DROP TRIGGER count_game",
        "ALTER TABLE totals RENAME TO old_totals",
        """CREATE TABLE totals (            -- kept as games end, so that statistics need no scan
            players INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,
            hinted INTEGER NOT NULL,
            replayed INTEGER NOT NULL,
            games INTEGER NOT NULL,
            took_back INTEGER NOT NULL,
            kind TEXT NOT NULL,             -- '' if damage hides it
            PRIMARY KEY (players, opponent, outcome, hinted, replayed, kind)
        )""",
        """INSERT OR IGNORE INTO totals
        SELECT players, opponent, outcome, hinted, replayed, count(*), sum(took_back), kind
        FROM games WHERE outcome IS NOT NULL GROUP BY 1, 2, 3, 4, 5, 8""",
        # Games that were counted and have been damaged since stay counted, with no kind.
        """INSERT OR IGNORE INTO totals
        SELECT players, opponent, outcome, hinted, replayed, old.games - total(new.games),
            old.took_back - total(new.took_back), ''
        FROM old_totals AS old
        LEFT JOIN totals AS new USING (players, opponent, outcome, hinted, replayed)
        GROUP BY 1, 2, 3, 4, 5 HAVING old.games > total(new.games)""",
        "DROP TABLE old_totals",
        """CREATE TRIGGER count_game AFTER INSERT ON games WHEN new.outcome IS NOT NULL BEGIN
            INSERT INTO totals VALUES (
                new.players, new.opponent, new.outcome, new.hinted, new.replayed, 1, new.took_back,
                coalesce(new.kind, '')
            )
            ON CONFLICT (players, opponent, outcome, hinted, replayed, kind)
            DO UPDATE SET games = games + 1, took_back = took_back + excluded.took_back;
        END""",
    ),
)
