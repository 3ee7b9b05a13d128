"""Every change that the file's format has had. docs/storage.md explains each column.

A released migration never changes. To change the format, add one.
"""

import json
import re
import sqlite3
from collections.abc import Callable
from typing import TypeAlias

from game.store.checks import UNREADABLE, checksum_of, read_result, write_row_checksum

# A migration is a list of steps. Each is an SQL statement, or a function for what SQL can't do.
MigrationStep: TypeAlias = str | Callable[[sqlite3.Connection], None]

# Version 2 also counted a rule as explained once the player had met a game that has it.
_CARD_RULES = ("same-or-different", "two-and-one")
_SOLITAIRE_RULES = ("one-up-one-down", "runs", "timer", "wildcard")
_RULES_IMPLIED_BY = {
    "runs": ("timer",),
    "learnt": (*_CARD_RULES, "triples"),
    **dict.fromkeys(("triples", "train", "daily", "groups"), _CARD_RULES),
    **dict.fromkeys(("triplestars", "megastars"), _SOLITAIRE_RULES),
}
# Two sets held the names of the switches that were on.
_SWITCHES_IN = {
    "hints": ("easy", "medium", "hard", "classic"),
    "practice": ("triplestars", "megastars"),
}


def _turn_sets_into_rows(db: sqlite3.Connection) -> None:
    """Gives each member of a stored set a row of its own.

    A set that is not JSON stays where it is, so that the full check finds the damage.
    """
    query = "SELECT * FROM choices WHERE name IN ('journey', 'seen', 'hints', 'practice')"
    for player, name, value in db.execute(query).fetchall():
        try:
            members = [str(member) for member in json.loads(value)]
        except UNREADABLE:
            continue
        db.execute("DELETE FROM choices WHERE player = ? AND name = ?", [player, name])
        if name == "journey":
            _add_journey_stars(db, player, members)
        elif name == "seen":
            implied = [rule for member in members for rule in _RULES_IMPLIED_BY.get(member, ())]
            topics = [(player, topic) for topic in members + implied]
            db.executemany("INSERT OR IGNORE INTO seen VALUES (?, ?)", topics)
        else:
            for switch in _SWITCHES_IN[name]:
                row = player, f"{name} {switch}", json.dumps(switch in members)
                db.execute("REPLACE INTO choices VALUES (?, ?, ?)", row)


def _add_journey_stars(db: sqlite3.Connection, player: int, stars: list[str]) -> None:
    """Version 2 wrote a star as its stage and its goal, such as "groups-4 2"."""
    for star in stars:
        if found := re.fullmatch(r"([a-z]+)-([0-9]{1,2}) ([012])", star):
            path, level, goal = found.groups()
            row = player, "journey", path, int(level), int(goal)
            insert = "INSERT OR IGNORE INTO stars VALUES (?, ?, ?, ?, ?, ?)"
            db.execute(insert, [*row, checksum_of(row)])


def _write_first_row_checksums(db: sqlite3.Connection) -> None:
    """Leaves out a game whose result has been changed, so that the full check finds it."""
    for (game_id,) in db.execute("SELECT id FROM games").fetchall():
        row = db.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
        if _result_agrees_with_rank(row):
            write_row_checksum(db, game_id)


def _result_agrees_with_rank(game: sqlite3.Row) -> bool:
    """In versions 1 and 2, each half of a rank is 0, or a figure of the result or its negative."""
    try:
        figures = {abs(figure or 0) for figure in read_result(game["result"]).values()}
        return {abs(game["rank_major"] or 0), abs(game["rank_minor"] or 0)} <= {0, *figures}
    except UNREADABLE:
        return False


MIGRATIONS: tuple[tuple[MigrationStep, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            mode TEXT NOT NULL,
            option TEXT NOT NULL,
            rules INTEGER NOT NULL,
            code TEXT,
            seed INTEGER NOT NULL,
            started TEXT NOT NULL,
            fresh INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            played TEXT NOT NULL,
            abandoned INTEGER NOT NULL,
            over INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            clock_ms INTEGER NOT NULL,
            rank_major REAL,
            rank_minor REAL,
            result TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            dealt TEXT NOT NULL
        )""",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games (id),
            number INTEGER NOT NULL,
            at INTEGER NOT NULL,
            move TEXT NOT NULL,
            outcome TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE INDEX best ON games (mode, option, rules, rank_major, rank_minor)
            WHERE over AND ranked""",
        "CREATE INDEX finished ON games (mode, id, option, fresh, rank_major, over) WHERE over",
        "CREATE INDEX unfinished ON games (mode) WHERE NOT over AND NOT abandoned",
        "CREATE INDEX deals ON games (code)",
    ),
    (
        "ALTER TABLE games ADD COLUMN dealer INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN player INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN aids TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '{}'",
        """UPDATE games SET helped = 1 WHERE id IN (
            SELECT game FROM moves WHERE move LIKE 'hint%' OR move IN ('reveal', 'undo')
        )""",
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            animal TEXT NOT NULL
        )""",
        "INSERT INTO players VALUES (1, '', 'fox')",
        """CREATE TABLE choices (
            player INTEGER NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (player, name)
        ) WITHOUT ROWID""",
        """INSERT INTO choices SELECT 1, name, value FROM settings WHERE name IN (
            'colour_cue', 'four_colours', 'take_at_once', 'shades', 'difficulty', 'hints',
            'practice', 'seen'
        )""",
        "DELETE FROM settings WHERE name IN (SELECT name FROM choices)",
        "DROP INDEX best",
        "DROP INDEX finished",
        "DROP INDEX unfinished",
        "DROP INDEX deals",
        """CREATE INDEX best ON games (player, mode, option, rules, helped, rank_major, rank_minor)
            WHERE over AND ranked""",
        "CREATE INDEX finished ON games (player, mode, option) WHERE over",
        """CREATE INDEX progress ON games (player, mode, option, rules)
            WHERE over AND fresh AND rank_major NOTNULL""",
        """CREATE INDEX attempts ON games (player, mode, option, id, rank_major)
            WHERE fresh AND (over OR abandoned AND moves > 0)""",
        """CREATE INDEX unfinished ON games (player, mode, option)
            WHERE NOT over AND NOT abandoned""",
        "CREATE INDEX days ON games (player, mode, seed)",
        "CREATE INDEX deals ON games (code, player)",
    ),
    (
        "ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'new'",
        "ALTER TABLE games ADD COLUMN moves_lost INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN row_checksum INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE stars (
            player INTEGER NOT NULL,
            mode TEXT NOT NULL,
            path TEXT NOT NULL,
            level INTEGER NOT NULL,
            goal INTEGER NOT NULL,
            checksum INTEGER NOT NULL,
            PRIMARY KEY (player, mode, path, level, goal)
        ) WITHOUT ROWID""",
        """CREATE TABLE seen (
            player INTEGER NOT NULL,
            topic TEXT NOT NULL,
            PRIMARY KEY (player, topic)
        ) WITHOUT ROWID""",
        # The Julian day of the date 0001-01-01, whose ordinal is 1, is 1721425.5.
        """UPDATE games SET origin = CASE
            WHEN mode LIKE 'daily%' AND julianday(substr(started, 1, 10)) - 1721424.5 < seed
                THEN 'early'
            WHEN EXISTS (
                SELECT 1 FROM games AS earlier INDEXED BY deals WHERE earlier.code = games.code
                AND earlier.player = games.player AND earlier.id < games.id
            ) THEN 'replay'
            WHEN mode LIKE 'daily%' AND julianday(substr(started, 1, 10)) - 1721424.5 > seed
                THEN 'past day'
            ELSE 'code'
        END WHERE NOT fresh""",
        *(
            f"""UPDATE games SET aids = trim(aids || ' {verb}') WHERE helped
                AND EXISTS (SELECT 1 FROM moves WHERE game = games.id AND move LIKE '{verb}%')"""
            for verb in ("hint", "reveal", "undo", "back")
        ),
        # Short duels are the default only for a player who has not had whole ones.
        """INSERT OR IGNORE INTO choices
            SELECT DISTINCT player, 'short_duel', 'false' FROM games WHERE mode = 'duel'""",
        "DROP INDEX attempts",
        """CREATE INDEX attempts ON games (player, mode, option, id, rank_major)
            WHERE fresh AND (over OR abandoned AND (moves > 0 OR clock_ms >= 5000))""",
        # Whoever has played an earlier release is shown what is new.
        """INSERT OR REPLACE INTO settings
            SELECT 'has_news', 'true' WHERE EXISTS (SELECT 1 FROM games)""",
        _turn_sets_into_rows,
        _write_first_row_checksums,
        """INSERT OR IGNORE INTO players SELECT player, '', 'fox'
            FROM (SELECT player FROM games UNION SELECT player FROM stars)
            WHERE typeof(player) = 'integer' AND player BETWEEN 1 AND 2147483647""",
    ),
)
