"""Shows a race against a ghost, which is a friend's challenge or the player's own best game of a
deal.
"""

from contextlib import suppress

from game.art.ornaments import folded_star
from game.art.theme import Gap, Tone
from game.engine.attempt import Reward
from game.engine.challenge import Challenge, find_challenge, ghost_of, race_figure
from game.engine.codes import BadCode
from game.engine.match import Match
from game.engine.state import S, State
from game.i18n import formats
from game.i18n.language import _
from game.screens.launcher import CHALLENGE
from game.screens.names import challenger_name
from game.screens.services import Services
from game.store.game_rows import Game
from game.store.players import Players
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import meter


class Race:
    """Compares the game that is being played with a ghost's pace."""

    def __init__(self, ghost: Challenge, match: Match[State], players: Players) -> None:
        self._ghost, self._match, self._players = ghost, match, players
        self.follow()

    def follow(self) -> None:
        """Updates the player's own pace after a move."""
        self._own = ghost_of(self._match, "")

    def verdict(self) -> tuple[str, Tone]:
        """Says who is ahead. It changes only once a second, because fast digits would distract."""
        figure, (time_ms, tally) = race_figure(self._match.state)
        time_ms = time_ms // 1000 * 1000
        if figure == "score":
            lead = tally - self._ghost.tally_at(time_ms)
            amount = formats.number(abs(lead))
        else:
            lead = self._own.lead_over(self._ghost, time_ms)
            amount = formats.seconds(abs(lead))
        if lead > 0:
            text = _("{amount} ahead of {name}")
        else:
            text = _("{amount} behind {name}") if lead else _("Level with {name}")
        name = challenger_name(self._players, self._ghost)
        return text.format(amount=amount, name=name), Tone.GOOD if lead > 0 else Tone.GOLD

    def view(self, canvas: Canvas, track: Box) -> None:
        """Draws the player's progress as a bar, with a star where the ghost stood at this time."""
        time_ms, tally = race_figure(self._match.state)[1]
        total = max(1, tally, self._ghost.tally_at(float("inf")))
        meter(canvas, track, tally / total, Tone.GOOD)
        x = track.x + track.w * self._ghost.tally_at(time_ms) / total
        canvas.picture(folded_star, Box.around((x, track.centre[1]), Gap.L, Gap.L))


def ghost_for(services: Services, game: Game[S], *, may_be_own: bool) -> Challenge | None:
    """The ghost to race: a friend's challenge, or else the player's own best game of this deal.

    The player's own has no name. A challenge without a result is just a deal, and has no ghost.
    """
    if not game.attempt.earns(Reward.CHALLENGE):
        return None
    with suppress(BadCode):
        if challenge := find_challenge(str(game.notes.get(CHALLENGE))):
            return challenge if challenge.rank else None
    best = services.records.best_of_deal(game) if may_be_own else None
    earlier = services.games.load(best.id) if best else None
    return ghost_of(earlier.match, "") if earlier and earlier.match.code else None
