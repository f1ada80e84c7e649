-- Discord ids are 64-bit integers and times are Unix seconds.
-- A negative user id stands for someone who asked to be forgotten.

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    default_rules TEXT,      -- the name of a preset or a saved rule set
    monthly_channel INTEGER, -- set while seasons end each month, and announced there
    season_ends_at REAL,
    rerate_from INTEGER,     -- ratings from this result on are waiting to be recomputed
    removed_at REAL
);

CREATE TABLE members (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
);

CREATE TABLE rule_sets (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (guild_id, folded_name)
);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'closed', 'never dealt', 'unreadable')),
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX one_game_per_channel ON games (channel_id) WHERE status = 'open';
CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX games_never_dealt ON games (id) WHERE status = 'never dealt';
CREATE INDEX games_unreadable ON games (id) WHERE status = 'unreadable';

-- Everyone whom the snapshot of a game that is no longer open names, so that they can be forgotten.
CREATE TABLE named_in_game (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX named_in_game_by_user ON named_in_game (user_id);

-- The messages that are being kept up to date. Rows go once a closed game's last screens are out.
CREATE TABLE messages (
    number INTEGER PRIMARY KEY, -- of several for one purpose, the highest is the live one
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER NOT NULL, -- 0 for the table
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    ephemeral INTEGER NOT NULL,
    turn INTEGER NOT NULL,    -- which turn a reminder is for
    UNIQUE (game_id, kind, user_id, message_id)
);

CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    rules_name TEXT,
    rules TEXT,           -- if set, only these rules are ranked
    announce_in INTEGER,  -- the channel that still awaits the final standings
    PRIMARY KEY (guild_id, number)
);
CREATE UNIQUE INDEX one_season_at_a_time ON seasons (guild_id) WHERE ended_at IS NULL;

CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT, -- the order in which games are rated
    game_id TEXT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('ranked', 'computer', 'casual')),
    rules_name TEXT NOT NULL,
    length TEXT NOT NULL,
    house_rules TEXT NOT NULL, -- the other settings that differ from the preset
    ending TEXT NOT NULL,
    weight INTEGER NOT NULL,   -- what the points were multiplied by
    players INTEGER NOT NULL,
    void INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX results_by_server ON results (guild_id, number);

CREATE TABLE places (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,     -- in 2520ths, so that any shared win is exact
    won INTEGER NOT NULL,
    left_early INTEGER NOT NULL,
    counts INTEGER NOT NULL,     -- 0 for those who stayed in a game that was stopped
    mu REAL,                     -- the rating after this game, if it was rated
    sigma REAL,
    PRIMARY KEY (result, user_id)
);
CREATE INDEX places_by_user ON places (user_id, guild_id, result);

-- Derived from places. A board is a season's number, 0 for all time or -1 for computer games.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL,
    mu REAL, -- on the all-time board only
    PRIMARY KEY (user_id, guild_id, board)
);
CREATE INDEX standings_by_points
    ON standings (guild_id, board, points DESC, wins DESC, games, user_id);
CREATE INDEX standings_by_rating
    ON standings (guild_id, board, mu DESC, user_id, games) WHERE mu IS NOT NULL;

CREATE TABLE league_log (
    number INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    user_id INTEGER, -- NULL: the calendar
    subject TEXT NOT NULL,
    reason TEXT NOT NULL,
    player_id INTEGER -- who was removed
);
CREATE INDEX league_log_by_server ON league_log (guild_id, number);

CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
