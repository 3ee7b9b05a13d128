"""A store without a window, games to fill it with, and ways to look at it from outside."""

import io
import json
import random
import sqlite3
from contextlib import closing, redirect_stdout
from datetime import datetime

from game.engine.match import Match
from game.store.database import Database
from game.store.export import export
from game.store.files import FILE_NAME
from game.store.games import Games
from game.store.records import Records
from game.triples.modes import TRIPLES
from tests.playing import any_move

NOON = datetime.fromisoformat("2027-01-31T12:00:00+00:00")


class Store:
    def __init__(self, folder):
        self.now = NOON
        self.database = Database(folder)
        self.games = Games(self.database, lambda: self.now)
        self.records = Records(self.database)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.database.close()

    @property
    def troubles(self):
        return [report.trouble for report in self.database.reports]

    def begin(self, mode=TRIPLES, option="", seed=1, moves=0, fresh=True):
        game = self.games.begin(Match.deal(mode, option, seed), fresh=fresh)
        return self.play(game, moves)

    def play(self, game, moves=1, pace_ms=700):
        """Saves after each move, as the window does."""
        match = game.match
        chance = random.Random(match.seed + len(match.log))
        for _ in range(moves):
            match.wait(match.state.now + pace_ms)
            if not match.state.over:
                match.play(any_move(match, chance))
            self.games.save(game)
            if match.state.over:
                break
        return game

    def finish(self, game, pace_ms=700):
        self.play(game, 1_000, pace_ms)
        assert game.match.state.over
        return game


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def exported(folder):
    with redirect_stdout(io.StringIO()) as output:
        assert export(folder) == 0
    return json.loads(output.getvalue(), parse_constant=_refuse)["games"]


def moves_of(game):
    """As the export has them."""
    return [{"at": entry.at, "move": entry.move} for entry in game.match.log]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def _refuse(constant):
    raise AssertionError(f"{constant} is not JSON")
