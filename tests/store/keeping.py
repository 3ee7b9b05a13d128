"""A store without a window, games to fill it with, and ways to look at it from outside."""

import io
import json
import random
import sqlite3
from contextlib import closing, redirect_stdout
from datetime import datetime

from game.catalog import MODES
from game.engine.match import Match
from game.store.database import Database
from game.store.export import export
from game.store.files import FILE_NAME
from game.store.games import Games
from game.store.players import Players
from game.store.records import Records
from game.store.settings import Settings
from game.triples.modes import TRIPLES
from tests.playing import any_move, take

NOON = datetime.fromisoformat("2027-01-31T12:00:00+00:00")
TODAY = NOON.toordinal()
# Options differ little in how they are stored, so the first and the last stand for a mode's.
KINDS = list(dict.fromkeys((mode, mode.options[at].name) for mode in MODES for at in (0, -1)))


class Store:
    def __init__(self, folder, modes=MODES):
        self.now = NOON
        self.database = Database(folder)
        self.settings = Settings(self.database)
        self.players = Players(self.database, self.settings)
        self.games = Games(self.database, self.settings, modes, lambda: self.now)
        self.records = Records(self.database, self.settings)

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
            if not match.state.over and match.state.moves():
                match.play(any_move(match, chance))
            self.games.save(game)
            if match.state.over:
                break
        return game

    def finish(self, game, pace_ms=700):
        self.play(game, 1_000, pace_ms)
        assert game.match.state.over
        return game

    def clear(self, seed, pace_ms, mode=TRIPLES, fresh=True):
        """Plays a hunt to its end at an even pace, which is then its average."""
        game = self.begin(mode, seed=seed, fresh=fresh)
        while not (state := game.match.state).over:
            game.match.play(take(state.wanted()[0]), state.now + pace_ms)
        self.games.save(game)
        return game

    def join(self, name):
        """A new player, who is then the one playing."""
        player = self.players.newcomer()._replace(given_name=name)
        self.players.save(player)
        self.players.switch_to(player)
        return player


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def exported(folder):
    with redirect_stdout(io.StringIO()) as output:
        assert export(folder, MODES) == 0
    return json.loads(output.getvalue(), parse_constant=_refuse)["games"]


def ids(records):
    return [record.id for record in records]


def moves_of(game):
    """As the export has them."""
    return [{"at": entry.at, "move": entry.move} for entry in game.match.log]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def _refuse(constant):
    raise AssertionError(f"{constant} is not JSON")
