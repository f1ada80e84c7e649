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
