-- Version 1. Large values have tables of their own, so that a list of games reads none of them.

-- Files as they came, each once, for as long as one of their games is here.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    bytes BLOB NOT NULL
);
CREATE INDEX files_by_name ON files (name);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    hash BLOB NOT NULL UNIQUE,
    file INTEGER NOT NULL REFERENCES files,
    black TEXT NOT NULL COLLATE NOCASE,
    white TEXT NOT NULL COLLATE NOCASE,
    date TEXT NOT NULL,
    result TEXT NOT NULL,
    board TEXT NOT NULL,
    moves INTEGER NOT NULL,
    -- NULL until the game is reviewed.
    lessons INTEGER
);
CREATE INDEX games_by_file ON games (file);
CREATE INDEX games_by_black ON games (black);
CREATE INDEX games_by_white ON games (white);

-- Each game as standard SGF, and its review as the JSON of a handout.
CREATE TABLE records (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    sgf TEXT NOT NULL,
    review TEXT
);

-- The reviews' mistakes again, for reports.
CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player TEXT NOT NULL COLLATE NOCASE,
    class TEXT NOT NULL,
    phase TEXT NOT NULL,
    loss REAL NOT NULL,
    headline TEXT NOT NULL,
    cue TEXT,
    PRIMARY KEY (game, number)
);
CREATE INDEX mistakes_by_player ON mistakes (player);

-- A lesson, by its game and move, or a problem as SGF. A problem without a player is everybody's.
CREATE TABLE drills (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT COLLATE NOCASE,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    number INTEGER,
    problem TEXT,
    hash BLOB UNIQUE,
    -- The state of FSRS, and times in seconds from 1970. All are NULL until the first answer.
    stability REAL,
    difficulty REAL,
    answered INTEGER,
    due INTEGER,
    UNIQUE (game, number)
);
CREATE INDEX drills_by_player ON drills (player);

CREATE TABLE answers (
    drill INTEGER NOT NULL REFERENCES drills ON DELETE CASCADE,
    time INTEGER NOT NULL,
    is_right INTEGER NOT NULL
);
CREATE INDEX answers_by_drill ON answers (drill);
