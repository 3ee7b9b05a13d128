"""Looks up what a player has done in one mode, without reading all of a long history."""

from collections.abc import Set as AbstractSet

from game.engine.attempt import Origin
from game.engine.goals import GOALS, Star
from game.store import checks
from game.store.database import Database


class StoredAchievements:
    """A player's stars and tries in one mode. Each question is put to the file anew."""

    def __init__(
        self, database: Database, *, player: int, mode: str, unsaved: AbstractSet[Star]
    ) -> None:
        """`unsaved` has the stars that are still waiting for the file."""
        self._database, self._owner, self._unsaved = database, [player, mode], unsaved

    def __contains__(self, star: object) -> bool:
        return isinstance(star, Star) and (star in self._unsaved or self._is_stored(star))

    def count(self) -> int:
        query = "SELECT count(*) FROM stars WHERE player = ? AND mode = ?"
        return self._number(query) + sum(not self._is_stored(star) for star in self._unsaved)

    def furthest_level(self) -> int:
        """The highest level whose first star they have, or 0. It is for a mode without paths."""
        query = """SELECT level FROM stars WHERE player = ? AND mode = ? AND path = '' AND goal = 0
                   ORDER BY level DESC LIMIT 1"""
        return max([self._number(query), *(star.level for star in self._unsaved if star.goal == 0)])

    def first_level_with_a_star_to_earn(self) -> int:
        """It is for a mode without paths."""
        mode, level = str(self._owner[1]), 1
        query = f"""SELECT level FROM stars WHERE player = ? AND mode = ? AND path = ''
                    GROUP BY level HAVING count(*) = {GOALS} ORDER BY level"""
        for (complete,) in self._database.rows(query, self._owner):
            if complete != level:
                break
            level += 1
        while all(Star(mode, "", level, goal) in self for goal in range(GOALS)):
            level += 1
        return level

    def tries_at(self, seed: int) -> int:
        """How many games of a seed they have played and ended, while it was open to them."""
        query = """SELECT count(*) FROM games INDEXED BY days WHERE player = ? AND mode = ?
                   AND seed = ? AND (over OR abandoned) AND moves > 0 AND origin NOT IN (?, ?)"""
        return self._number(query, seed, Origin.LOCKED, Origin.REOPENED)

    def _is_stored(self, star: Star) -> bool:
        query = """SELECT * FROM stars
                   WHERE player = ? AND mode = ? AND path = ? AND level = ? AND goal = ?"""
        return bool(self._database.rows(query, [self._owner[0], *star], check=checks.is_star_sound))

    def _number(self, query: str, *values: object) -> int:
        rows = self._database.rows(query, [*self._owner, *values])
        return rows[0][0] if rows and isinstance(rows[0][0], int) else 0
