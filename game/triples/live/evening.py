"""An evening at a live table: who sits where, and how many rounds each has won."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from game.engine.standing import ANIMAL_NAMES
from game.i18n.language import N_
from game.triples.live_round import FEWEST_PLAYERS, MOST_PLAYERS, LiveRound

# There is an animal for each seat, so no two players look alike.
LIVE_ANIMALS = {
    **{name: ANIMAL_NAMES[name] for name in ("fox", "owl", "hare", "wolf", "mouse", "stag")},
    "bear": N_("Bear"),
    "frog": N_("Frog"),
}


class TableFull(Exception):
    """Every seat is taken."""


@dataclass(eq=False, kw_only=True)
class Guest:
    """Someone who has a seat. That may be the host too."""

    name: str
    animal: str
    chair: int  # Their place round the fire, counted from 0.
    token: str | None  # What their phone identifies itself by. The host has none.
    language: str = ""
    wins: int = 0


class Evening:
    """The guests, in the order in which they came, and those who play the present round."""

    def __init__(self) -> None:
        self.guests: list[Guest] = []
        self.players: list[Guest] = []  # By their seats in the present or the last round.
        self.rounds_played = 0
        self.variant = "triples"

    @property
    def host(self) -> Guest | None:
        """The host, if they have taken a seat."""
        return next((guest for guest in self.guests if guest.token is None), None)

    @property
    def phones(self) -> list[Guest]:
        """The guests who play on a phone. The first may start a round."""
        return [guest for guest in self.guests if guest.token]

    @property
    def has_enough_players(self) -> bool:
        return len(self.guests) >= FEWEST_PLAYERS

    @property
    def free_animals(self) -> list[str]:
        return [name for name in LIVE_ANIMALS if all(name != g.animal for g in self.guests)]

    def seat_of(self, guest: Guest | None) -> int | None:
        """A guest's seat in the round, or None if they are only watching."""
        return next((seat for seat, each in enumerate(self.players) if each is guest), None)

    def join(self, *, name: str, animal: str, token: str | None, language: str = "") -> Guest:
        """Seats someone. An animal that is taken is replaced, and a name gets a number."""
        if len(self.guests) == MOST_PLAYERS:
            raise TableFull
        guest = Guest(
            name=_distinct(name, [other.name for other in self.guests]),
            animal=animal if animal in self.free_animals else self.free_animals[0],
            chair=min(set(range(MOST_PLAYERS)) - {other.chair for other in self.guests}),
            token=token,
            language=language,
        )
        self.guests.append(guest)
        return guest

    def remove(self, guest: Guest) -> None:
        self.guests = [other for other in self.guests if other is not guest]

    def begin_round(self) -> None:
        self.players = list(self.guests)

    def end_round(self, state: LiveRound) -> None:
        """Everyone in first place has won it. A round in which nothing was found doesn't count."""
        if not state.found:
            return
        self.rounds_played += 1
        for seat, player in enumerate(self.players):
            if state.place_of(seat) == 1:
                player.wins += 1


def _distinct(name: str, others: Sequence[str]) -> str:
    """Adds a number to a name that would look like another."""
    taken = {_looks(other) for other in others}
    candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if _looks(candidate) not in taken)


def _looks(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
