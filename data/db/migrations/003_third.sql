-- Snapshots are laid out anew, and are upgraded as they are read. Release 2.0.0 cannot read them,
-- so it must refuse this database.

-- A night's places follow corrections, so what they are worked out from is kept beside them.
ALTER TABLE nights ADD COLUMN unwon INTEGER NOT NULL DEFAULT 0; -- void games leave it no winner
ALTER TABLE night_places ADD COLUMN place_at_end BIGINT; -- NULL: its scores are yet to be kept
ALTER TABLE night_places ADD COLUMN finalist INTEGER NOT NULL DEFAULT 0;
ALTER TABLE night_places ADD COLUMN contender INTEGER NOT NULL DEFAULT 0; -- can get the title
CREATE INDEX night_places_without_scores ON night_places (night_id) WHERE place_at_end IS NULL;

-- Of each game before the final.
CREATE TABLE night_scores (
    night_id TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    game_id TEXT NOT NULL,
    place_at_end BIGINT NOT NULL, -- whose they are
    points DOUBLE PRECISION NOT NULL,
    points_if_void DOUBLE PRECISION NOT NULL,
    won INTEGER NOT NULL,
    void INTEGER NOT NULL, -- as the night's places count it
    PRIMARY KEY (night_id, game_id, place_at_end)
);

-- The Discord roles that go with a league's titles.
CREATE TABLE title_roles (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    title TEXT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, title)
);

-- What was done about each person who is due such a role. A row stays until it is taken back.
CREATE TABLE role_grants (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    won_at DOUBLE PRECISION NOT NULL, -- the title that it was done for; 0: to be looked at again
    forgotten_at DOUBLE PRECISION,
    PRIMARY KEY (guild_id, role_id, user_id)
);
CREATE INDEX role_grants_by_user ON role_grants (user_id);

-- An organiser's options, while a menu waits for their answer.
CREATE TABLE night_drafts (
    id TEXT PRIMARY KEY,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    saved_at DOUBLE PRECISION NOT NULL,
    snapshot TEXT NOT NULL
);

-- The limit on one opponent holds for games that were dealt while their league had a crowd. In a
-- season that has ended it held from the start, and stays so. Nor is that season's limit rounded.
ALTER TABLE results ADD COLUMN crowded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN in_halves INTEGER NOT NULL DEFAULT 1;
UPDATE seasons SET in_halves = 0 WHERE ended_at IS NOT NULL;
UPDATE results SET crowded = 1
FROM (
    SELECT r.guild_id, r.season, min(r.number) AS came_in,
        row_number() OVER (PARTITION BY r.guild_id, r.season ORDER BY min(r.number)) AS nth
    FROM results r JOIN places p ON p.result = r.number
    WHERE r.kind = 'ranked' AND r.void = 0 AND p.counts = 1
    GROUP BY r.guild_id, r.season, p.user_id
) AS person JOIN seasons s ON s.guild_id = person.guild_id AND s.number = person.season
WHERE person.nth = 6 AND results.guild_id = s.guild_id AND results.season = s.number
    AND (results.number >= person.came_in OR s.ended_at IS NOT NULL);
-- A season under way gets its points and ratings back as they are recomputed, at start-up.
ALTER TABLE seasons ADD COLUMN limit_stale INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seasons_with_a_stale_limit ON seasons (guild_id) WHERE limit_stale = 1;
UPDATE seasons SET limit_stale = 1 WHERE ended_at IS NULL AND EXISTS (
    SELECT 1 FROM standings s
    WHERE s.guild_id = seasons.guild_id AND s.board = seasons.number AND s.over_limit > 0
);
UPDATE servers SET rerate_from = earliest.number
FROM (
    SELECT r.guild_id, min(r.number) AS number
    FROM results r JOIN seasons s ON s.guild_id = r.guild_id AND s.number = r.season
    WHERE s.ended_at IS NULL GROUP BY r.guild_id HAVING max(r.crowded) = 1
) AS earliest
WHERE servers.guild_id = earliest.guild_id
    AND coalesce(rerate_from, earliest.number) >= earliest.number;

-- The computer board ranks wins, by the hardest computer at the table.
ALTER TABLE results ADD COLUMN difficulty TEXT;
UPDATE results SET difficulty = (
    SELECT CASE
        WHEN snapshot LIKE '%"computer":"hard"%' OR snapshot LIKE '%"level":"hard"%' THEN 'hard'
        WHEN snapshot LIKE '%"computer":"medium"%' OR snapshot LIKE '%"level":"medium"%' THEN 'medium'
        ELSE 'easy' END
    FROM games WHERE id = game_id
) WHERE kind = 'computer';
ALTER TABLE standings ADD COLUMN hard_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN medium_wins INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET hard_wins = won.hard, medium_wins = won.medium
FROM (
    SELECT p.guild_id, p.user_id,
        count(CASE WHEN difficulty = 'hard' THEN 1 END) AS hard,
        count(CASE WHEN difficulty = 'medium' THEN 1 END) AS medium
    FROM places p JOIN results r ON r.number = p.result
    WHERE r.kind = 'computer' AND r.void = 0 AND p.won = 1 GROUP BY p.guild_id, p.user_id
) AS won
WHERE board = -1 AND standings.guild_id = won.guild_id AND standings.user_id = won.user_id;

-- The daily deal. Days are numbered from 1970, and go by UTC.
CREATE TABLE daily_deals (
    day BIGINT PRIMARY KEY,
    seed TEXT NOT NULL,
    par BIGINT NOT NULL
);

-- A try is its person's, so it outlasts its game and the server where it was played.
CREATE TABLE daily_tries (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL REFERENCES daily_deals,
    game_id TEXT NOT NULL,
    streak BIGINT NOT NULL,
    score BIGINT, -- NULL: it is under way, or was never finished
    stars BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day)
);
CREATE INDEX daily_tries_by_day ON daily_tries (day, score);

-- Of those who had their try and were then forgotten, until the next deal.
CREATE TABLE daily_marks (
    day BIGINT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
);

-- The servers and chats on whose boards a try stands.
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (user_id, day) REFERENCES daily_tries ON DELETE CASCADE
);
CREATE INDEX daily_entries_by_try ON daily_entries (user_id, day);

CREATE TABLE daily_channels (
    guild_id BIGINT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    posted_on BIGINT NOT NULL -- the last day that needs no post any more
);

-- The last week's invitations that were not taken up. They limit how often anyone gets another.
CREATE TABLE invitations (
    user_id BIGINT NOT NULL,
    game_id TEXT NOT NULL,
    inviter_id BIGINT NOT NULL,
    sent_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, game_id)
);
CREATE INDEX invitations_by_inviter ON invitations (inviter_id);

-- Who has asked to be told when a table opens in a channel.
CREATE TABLE table_alerts (
    channel_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    wanted_at DOUBLE PRECISION NOT NULL, -- when they last asked, or joined a table there
    told_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    ignored BIGINT NOT NULL DEFAULT 0,   -- in a row
    PRIMARY KEY (channel_id, user_id)
);
CREATE INDEX table_alerts_by_user ON table_alerts (user_id);

-- What plain /eights solo deals each person.
CREATE TABLE solo_choices (
    user_id BIGINT PRIMARY KEY,
    rules TEXT, -- NULL: the usual ones, wherever they play
    computers BIGINT NOT NULL,
    difficulty TEXT NOT NULL
);

-- The results and records that were posted in the last day, so that none is posted over and over.
CREATE TABLE shares (
    user_id BIGINT NOT NULL,
    subject TEXT NOT NULL,
    shared_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, subject)
);

-- With partners, the two places of a pair share a number from 1.
ALTER TABLE places ADD COLUMN pair INTEGER NOT NULL DEFAULT 0;
