"""Stars in words."""

from game.engine.scoring import Scoring
from game.engine.state import Card
from game.stars.pack import rank_of
from game.words import formats
from game.words.language import N_, _, pgettext

BY_SCORE = Scoring(
    lambda figures: figures["score"],
    lambda score: formats.number(score),
    lambda figures: _("Level {level}").format(level=formats.number(figures["level"])),
    lambda rank: formats.number(-rank[0]),
    lambda one, other: _("{count} points").format(count=formats.number(abs(one[0] - other[0]))),
    N_("Score"),
)


def rank_name(card: Card) -> str:
    return pgettext("ranks on playing cards", "A 2 3 4 5 6 7 8 9 10 J Q K").split()[rank_of(card)]
