"""Makes one history out of a damaged file and its backup, and counts the games that it cost."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.store import backup, files, schema
from game.store.salvage import HIGHEST_ID, Salvage
from game.store.shapes import shapes_of
from game.store.values import UNREADABLE, log_of, verify


class Outcome(NamedTuple):
    """What a rescue could not do."""

    lost: int | None  # Games that are gone or set back. None if the file no longer tells.
    without_moves: int  # Finished games that keep their result, but can't be replayed.
    backup_day: date | None  # If there was a backup to draw on.


def repair(path: Path) -> tuple[Outcome, Path | None]:
    """Puts a new file in a damaged one's place, and says where that one went.

    Nothing is moved until the new file is whole, so a kill or a full disk costs nothing.
    """
    with files.draft_of(path) as draft:
        with closing(files.open_draft(draft)) as db:
            outcome = rescue(path, backup.path_for(path), db)
        files.flush(draft)
        aside = files.set_aside(path) if files.has_content(path) else None
        files.beside(path, "-journal").unlink(missing_ok=True)  # It would undo the new file.
        draft.replace(path)
    return outcome, aside


def rescue(path: Path, backup_path: Path, db: sqlite3.Connection) -> Outcome:
    """Fills a blank database with all that can be read of the two. Either may be missing."""
    found = Salvage(path, db)
    with closing(files.connect_scratch()) as scratch, db:
        db.execute("BEGIN")
        known = _known_games(found)
        counted = "games" in found.whole or found.fully_indexed("games")
        told = counted or bool(known) or "games" in found.counters
        day, spare = None, None
        with suppress(OSError):
            if not backup.is_newer(backup_path):
                day, spare = backup.day_of(backup_path), Salvage(backup_path, scratch)
        if spare and not (spare.whole or _ids(scratch)):
            day, spare = None, None
        if spare:
            _forget_removed_players(found, spare)
            found.fill_gaps(spare)
        set_back, without_moves = _mend_games(found, spare)
        found.count_up_to("games", max(known, default=0))
        found.store_counters()
        kept = _ids(db)
    # Ids are given out in order, so with no full list of them each gap is taken for a game.
    gone = len(known - kept) if counted else max(0, found.counters.get("games", 0) - len(kept))
    return Outcome(gone + set_back if told else None, without_moves, day)


def _known_games(found: Salvage) -> set[int]:
    """The ids of the games that the damaged file shows any trace of."""
    known = _ids(found.db)
    if "games" not in found.whole:
        known |= found.indexed["games"] | _ids(found.db, "SELECT DISTINCT game FROM moves")
    return {each for each in known if isinstance(each, int) and 0 < each < HIGHEST_ID}


def _forget_removed_players(found: Salvage, spare: Salvage) -> None:
    """The backup may be from before a player was removed, who must not come back with it."""
    if "players" in found.whole:
        here = _ids(found.db, "SELECT id FROM players UNION SELECT player FROM games")
        for player in _ids(spare.db, "SELECT id FROM players") - here:
            schema.erase_player(spare.db, player)


def _mend_games(found: Salvage, spare: Salvage | None) -> tuple[int, int]:
    """Leaves no half of a game. Counts those set back, and those left without all their moves."""
    db, shapes = found.db, shapes_of(schema.VERSION)
    set_back = without_moves = 0
    db.execute("DELETE FROM games WHERE id NOT BETWEEN 1 AND ?", [HIGHEST_ID - 1])
    for game_id in sorted(_ids(db)):
        game = _game(db, game_id)
        if not game or _is_sound(db, game):
            continue
        earlier = _game(spare.db, game_id) if spare else None
        if spare and earlier and _can_stand_in(earlier, game) and _is_sound(spare.db, earlier):
            reached = len(log_of(db, game_id))
            for table, key in (("games", "id"), ("moves", "game")):
                db.execute(f"DELETE FROM {table} WHERE {key} = ?", [game_id])
                found.copy_rows(spare, shapes[table], f"{key} = {game_id}")
            went_on = earlier["moves"] < reached or earlier["moves"] != game["moves"]
            set_back += went_on and not earlier["over"]
        elif game["over"] == 1:
            without_moves += 1
        else:  # It can't be continued. If it is being played, its next save stores it anew.
            db.execute("DELETE FROM games WHERE id = ?", [game_id])
    links = """SELECT t.name, k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
               WHERE t.type = 'table' AND k."table" = 'games' AND coalesce(k."to", 'id') = 'id'"""
    for table, key in db.execute(links).fetchall():
        db.execute(f'DELETE FROM "{table}" WHERE "{key}" NOT IN (SELECT id FROM games)')
    return set_back, without_moves


def _can_stand_in(earlier: sqlite3.Row, game: sqlite3.Row) -> bool:
    """It must be the same game, and a result is worth more than the start of a replay."""
    same = any(earlier[column] == game[column] for column in ("started", "dealt"))
    return same and bool(earlier["over"] or game["over"] != 1)


def _is_sound(db: sqlite3.Connection, game: sqlite3.Row) -> bool:
    try:
        verify(game, log_of(db, game["id"]))
    except UNREADABLE:
        return False
    return True


def _game(db: sqlite3.Connection, game_id: int) -> sqlite3.Row | None:
    return next(db.execute("SELECT * FROM games WHERE id = ?", [game_id]), None)


def _ids(db: sqlite3.Connection, query: str = "SELECT id FROM games") -> set[int]:
    return {row[0] for row in db.execute(query)}
