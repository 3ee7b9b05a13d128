"""A store without a window, games to fill it with, and ways to look at it from outside."""

import io
import json
import random
import sqlite3
from contextlib import closing, redirect_stdout
from datetime import datetime

from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.match import Match
from game.journey.modes import JOURNEY
from game.screens.store_reports import sentences_for
from game.store.checks import write_row_checksum
from game.store.database import Database, Trouble
from game.store.export import export
from game.store.files import FILE_NAME, connect
from game.store.games import Games
from game.store.players import Players
from game.store.records import Records
from game.store.repair import Repair
from game.store.seen import Seen
from game.store.settings import Settings
from game.triples.variants import TRIPLES
from tests.support.games import any_move, solved, take

NOON = datetime.fromisoformat("2027-01-31T12:00:00+00:00")
TODAY = NOON.toordinal()
# Options differ little in how they are stored, so the first and the last stand for a mode's.
KINDS = list(dict.fromkeys((mode, mode.options[at].name) for mode in MODES for at in (0, -1)))


class Store:
    def __init__(self, folder, modes=MODES):
        self.now = NOON
        self.database = Database(folder, modes)
        self.settings = Settings(self.database)
        self.players = Players(self.database, self.settings)
        self.seen = Seen(self.database, self.settings)
        self.games = Games(self.database, self.settings, modes, lambda: self.now)
        self.records = Records(self.database, self.settings)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.database.close()

    @property
    def troubles(self):
        return [report for report in self.database.reports if isinstance(report, Trouble)]

    @property
    def repairs(self):
        return [report for report in self.database.reports if isinstance(report, Repair)]

    @property
    def told(self):
        """All that the player is told about the store, as one text."""
        reports, database = self.database.reports, self.database
        return " ".join(text for report in reports for text in sentences_for(report, database))

    def win_stage(self, stage, seed=1):
        """Earns all three stars of a stage of the Journey."""
        game = self.begin(JOURNEY, stage, seed)
        for move in solved(game.match).solution:
            game.match.play(move)
            self.games.save(game)
        return game

    @property
    def star_count(self):
        return len(self.games.stars(JOURNEY))

    def begin(self, mode=TRIPLES, option="", seed=1, moves=0, origin=Origin.NEW):
        game = self.games.begin(Match.deal(mode, option, seed), origin)
        return self.play(game, moves)

    def play(self, game, moves=1, pace_ms=700):
        """Saves after each move, as the window does."""
        match = game.match
        rng = random.Random(match.seed + len(match.log))
        for _ in range(moves):
            match.wait(match.state.now + pace_ms)
            if not match.state.over and match.state.moves():
                match.play(any_move(match, rng))
            self.games.save(game)
            if match.state.over:
                break
        return game

    def finish(self, game, pace_ms=700):
        self.play(game, 1_000, pace_ms)
        assert game.match.state.over
        return game

    def clear(self, seed, pace_ms, mode=TRIPLES, origin=Origin.NEW):
        """Plays a game of Triples to its end at an even pace, which is then its average."""
        game = self.begin(mode, seed=seed, origin=origin)
        while not (state := game.match.state).over:
            game.match.play(take(state.matches()[0]), state.now + pace_ms)
        self.games.save(game)
        return game

    def join(self, name):
        """Adds a player, and switches to them."""
        player = self.players.add(name, self.players.newcomer().animal)
        self.players.switch_to(player)
        return player


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def vouch_for_every_game(folder):
    """Writes the checksums of rows that a test has changed, so that they don't count as damage."""
    with closing(connect(folder / FILE_NAME)) as db, db:
        db.execute("BEGIN")
        for (game_id,) in db.execute("SELECT id FROM games").fetchall():
            write_row_checksum(db, game_id)


def whole_export(folder, status=0):
    with redirect_stdout(io.StringIO()) as output:
        assert export(folder, MODES) == status
    return json.loads(output.getvalue(), parse_constant=_refuse)


def exported(folder, status=0):
    return whole_export(folder, status)["games"]


def ids(records):
    return [record.id for record in records]


def moves_of(game):
    """A game's moves, as the export writes them."""
    return [{"at": entry.at, "move": entry.move} for entry in game.match.log]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def _refuse(constant):
    raise AssertionError(f"{constant} is not JSON")
