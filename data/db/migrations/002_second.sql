-- Snapshots, rules and preferences are JSON, which data/stored/ upgrades as it reads them.

-- The stretches in which the bot could be played. Open games get the gaps back.
CREATE TABLE uptime (
    part BIGINT NOT NULL DEFAULT 0, -- of the servers, where several processes divide them
    began_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL, -- of the latest, when it was last checked
    PRIMARY KEY (part, began_at)
);

-- A solo game has channel 0. A chat's own league is a row of servers, under minus its channel's id.
DROP INDEX one_game_per_channel;
CREATE UNIQUE INDEX one_game_per_channel ON games (channel_id)
    WHERE status = 'open' AND channel_id != 0;
ALTER TABLE servers ADD COLUMN last_game_at DOUBLE PRECISION; -- of a chat

CREATE TABLE lessons_taught (
    user_id BIGINT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson)
);

-- Filled only in a copy of the database: the games that were open as it was made.
CREATE TABLE IF NOT EXISTS copied_games (game_id TEXT NOT NULL, version BIGINT NOT NULL);

-- Opening many DMs can get a bot quarantined, so each is opened only once.
CREATE TABLE dm_channels (
    user_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL
);

ALTER TABLE servers ADD COLUMN time_zone TEXT; -- in which a night's time is read

CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'ending', 'settled')),
    board_id BIGINT NOT NULL, -- the message with the sign-up or the standings; 0: to be posted
    ended_at DOUBLE PRECISION,
    final_id TEXT,            -- the game that decided it, if one did
    snapshot TEXT NOT NULL    -- emptied a week after the end
);
CREATE UNIQUE INDEX one_night_per_channel ON nights (channel_id) WHERE status = 'open';
CREATE INDEX nights_by_server ON nights (guild_id);

-- Of the nights that had a winner.
CREATE TABLE night_places (
    night_id TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    place BIGINT NOT NULL,
    points DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (night_id, user_id)
);
CREATE INDEX night_places_by_user ON night_places (user_id);

-- The league. Points stay as they were earned, and ratings are worked out afresh.
ALTER TABLE results ADD COLUMN limited INTEGER NOT NULL DEFAULT 1; -- by the limit on one opponent
UPDATE results SET limited = 0;
CREATE INDEX results_by_season ON results (guild_id, season, number);

ALTER TABLE places RENAME COLUMN mu TO rating;
ALTER TABLE places DROP COLUMN sigma;
ALTER TABLE places ADD COLUMN rated_games INTEGER NOT NULL DEFAULT 0;      -- up to this one
ALTER TABLE places ADD COLUMN played DOUBLE PRECISION NOT NULL DEFAULT 1;  -- share of a whole game
ALTER TABLE places ADD COLUMN present DOUBLE PRECISION NOT NULL DEFAULT 1; -- share of their turns
UPDATE places SET rating = NULL;

DROP INDEX standings_by_rating;
ALTER TABLE standings RENAME COLUMN mu TO rating;
ALTER TABLE standings ADD COLUMN rated_games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN over_limit BIGINT NOT NULL DEFAULT 0; -- earned, but not in points
UPDATE standings SET rating = NULL;
CREATE INDEX standings_by_rating
    ON standings (guild_id, board, rating DESC, user_id, rated_games) WHERE rating IS NOT NULL;
UPDATE servers SET rerate_from = 0 WHERE guild_id IN (SELECT guild_id FROM results);

ALTER TABLE members ADD COLUMN hidden_from INTEGER; -- kept off the boards, from this season on
CREATE INDEX members_hidden ON members (guild_id, hidden_from, user_id)
    WHERE hidden_from IS NOT NULL;
ALTER TABLE league_log ADD COLUMN opponent_id BIGINT;

-- The decisions that hold a result void.
CREATE TABLE voids (
    result BIGINT NOT NULL REFERENCES results ON DELETE CASCADE,
    entry BIGINT NOT NULL, -- its number in league_log, or 0 if it was made under format 1
    PRIMARY KEY (result, entry)
);
INSERT INTO voids (result, entry) SELECT number, 0 FROM results WHERE void = 1;

-- Every game that was dealt and is over, with or without a result.
CREATE TABLE closed_games (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    closed_at DOUBLE PRECISION NOT NULL,
    rules_name TEXT NOT NULL
);
CREATE INDEX closed_games_by_server ON closed_games (guild_id, closed_at);
INSERT INTO closed_games (game_id, guild_id, closed_at, rules_name)
    SELECT id, games.guild_id,
        coalesce(finished_at, json_extract(snapshot, '$.table.moved_at'), 0),
        coalesce(rules_name, json_extract(snapshot, '$.table.rules_name'), '')
    FROM games LEFT JOIN results ON game_id = id
    WHERE status = 'closed' AND json_valid(snapshot);
ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT ''; -- tells namesakes apart

-- Screens supply the words for someone who was forgotten.
UPDATE members SET name = '' WHERE user_id < 0;
UPDATE league_log SET reason = replace(reason, 'Former player', '<@0>');

-- A season that nobody named has no name: screens call it by its month, or by its number.
ALTER TABLE seasons ADD COLUMN month TEXT; -- its first day, as 2026-02-01
ALTER TABLE seasons ADD COLUMN namesakes BIGINT NOT NULL DEFAULT 0; -- earlier, going by the same
UPDATE league_log SET subject = (
    SELECT min(number) FROM seasons s
    WHERE s.guild_id = league_log.guild_id AND s.name = league_log.subject
) WHERE action = 'ended_season';
UPDATE seasons SET month = date(started_at, 'unixepoch', 'start of month') WHERE EXISTS (
    SELECT 1 FROM league_log l
    WHERE l.guild_id = seasons.guild_id AND l.action = 'ended_season' AND l.user_id IS NULL
        AND l.subject = CAST(seasons.number - 1 AS TEXT)
);
UPDATE seasons SET namesakes = CAST(substr(name, instr(name, '(') + 1) AS INTEGER) - 1
WHERE name GLOB '* ([2-9])' AND (month IS NOT NULL OR name GLOB 'Season ' || number || ' (?)');
UPDATE seasons SET name = ''
WHERE name = 'Season ' || number OR namesakes > 0 OR (month IS NOT NULL AND name NOT LIKE '%)');

-- A server with no rows here lets games start in any channel.
CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);

-- See data/languages.py for what each source's id is of.
CREATE TABLE languages (
    source TEXT NOT NULL,
    id BIGINT NOT NULL,
    language TEXT NOT NULL,
    guild_id BIGINT REFERENCES servers ON DELETE CASCADE, -- none for a person's
    PRIMARY KEY (source, id)
);
