/** The first schema. Format 1 had no database. */
export const FORMAT_2_SQL = `
  CREATE TABLE revisions (number INTEGER PRIMARY KEY, writer TEXT NOT NULL UNIQUE) STRICT;
  CREATE TABLE migrated_files (digest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE TABLE players (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, remembered TEXT NOT NULL
  ) STRICT;
  CREATE TABLE standings (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    finished INTEGER NOT NULL, scores TEXT NOT NULL
  ) STRICT;

  CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    state TEXT NOT NULL, show TEXT NOT NULL, is_ranked INTEGER NOT NULL, place INTEGER NOT NULL, game TEXT NOT NULL
  ) STRICT;
  CREATE INDEX games_of_player ON games (player_id, state, show, place);
  CREATE INDEX open_games ON games (place) WHERE state = 'open';
  CREATE INDEX ranked_games ON games (player_id, show, place) WHERE state = 'finished' AND is_ranked;

  CREATE TABLE answers (
    game_number INTEGER NOT NULL REFERENCES games (number) ON DELETE CASCADE, turn INTEGER NOT NULL,
    at INTEGER NOT NULL, date TEXT NOT NULL, question TEXT NOT NULL,
    is_right INTEGER NOT NULL, is_aided INTEGER NOT NULL,
    PRIMARY KEY (game_number, turn)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE tallies (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, operation TEXT NOT NULL, date TEXT NOT NULL,
    correct INTEGER NOT NULL, asked INTEGER NOT NULL,
    PRIMARY KEY (player_id, operation, date)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE knowledge (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, kind TEXT NOT NULL, key TEXT NOT NULL,
    met TEXT NOT NULL, need REAL NOT NULL, is_due INTEGER NOT NULL, learned_in TEXT,
    PRIMARY KEY (player_id, kind, key)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX weak_questions ON knowledge (player_id, need DESC) WHERE kind = 'question' AND need > 0;
  CREATE TABLE stages (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, place TEXT NOT NULL,
    stage INTEGER NOT NULL, at INTEGER NOT NULL,
    PRIMARY KEY (player_id, place)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE packs (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, "order" TEXT NOT NULL,
    edition INTEGER NOT NULL, questions INTEGER NOT NULL, bare INTEGER NOT NULL, complete INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE pack_questions (
    pack_id TEXT NOT NULL REFERENCES packs (id) ON DELETE CASCADE, id TEXT NOT NULL,
    place INTEGER NOT NULL, readiness TEXT NOT NULL, question TEXT NOT NULL, UNIQUE (pack_id, id)
  ) STRICT;
  CREATE INDEX readiness_in_pack ON pack_questions (pack_id, readiness);
  CREATE TABLE met (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, text TEXT NOT NULL,
    PRIMARY KEY (player_id, text)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE hosted_games (
    id TEXT PRIMARY KEY, played_at INTEGER NOT NULL, is_over INTEGER NOT NULL, game TEXT NOT NULL
  ) STRICT;
  CREATE INDEX latest_hosted ON hosted_games (played_at);
  CREATE TABLE prize_lists (id TEXT PRIMARY KEY, list TEXT NOT NULL) STRICT;
  CREATE TABLE host_plan (only_one INTEGER PRIMARY KEY, plan TEXT NOT NULL) STRICT;`;
