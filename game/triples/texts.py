"""The texts of Triples: the rivals' lines, and the names of the kinds of triple."""

from typing import NamedTuple

from game.cards.pack import Property
from game.i18n.language import N_, _, ngettext
from game.i18n.phrase import Phrase
from game.triples.kinds import TripleKind
from game.triples.rivals import Rival


class RivalLines(NamedTuple):
    """What a rival says."""

    greeting: str
    on_winning: str
    on_losing: str
    on_a_draw: str = N_("“Even. Shall we go again?”")


RIVAL_LINES = {
    "mouse": RivalLines(
        N_("“Oh! Are we starting?”"), N_("“Me? I won?”"), N_("“I did enjoy the colours.”")
    ),
    "hare": RivalLines(
        N_("“Quick, quick, quick!”"),
        N_("“And I even had a nap.”"),
        N_("“Who are you, a tortoise?”"),
    ),
    "fox": RivalLines(
        N_("“After you. I insist.”"), N_("“Nothing up my sleeve.”"), N_("“Those were sour anyway.”")
    ),
    "owl": RivalLines(
        N_("“I see everything.”"), N_("“As I foresaw.”"), N_("“Whooo taught you that?”")
    ),
    "stag": RivalLines(
        N_("“This is my forest.”"), N_("“The crown stays on.”"), N_("“I bow my antlers to you.”")
    ),
    "wolf": RivalLines(
        N_("“Try to keep up.”"), N_("“Come back hungrier.”"), N_("“You lead the pack now.”")
    ),
}
KIND_NAMES = {
    "differ1": N_("One property differs"),
    "differ2": N_("Two properties differ"),
    "differ3": N_("Three properties differ"),
    "differ4": N_("All four differ"),
    "number": N_("The numbers differ"),
    "colour": N_("The colours differ"),
    "filling": N_("The shadings differ"),
    "form": N_("The shapes differ"),
}
_KIND_PHRASES = {
    TripleKind(differ=1): N_("triples in which just one property differs"),
    TripleKind(differ=2): N_("triples in which two properties differ"),
    TripleKind(differ=3): N_("triples in which three properties differ"),
    TripleKind(differ=4): N_("triples in which all four properties differ"),
    TripleKind(property=Property.NUMBER): N_("triples in which the numbers differ"),
    TripleKind(property=Property.COLOUR): N_("triples in which the colours differ"),
    TripleKind(property=Property.FILLING): N_("triples in which the shadings differ"),
    TripleKind(property=Property.FORM): N_("triples in which the shapes differ"),
    TripleKind(alike=Property.NUMBER): N_("triples where the number is the same"),
    TripleKind(alike=Property.COLOUR): N_("triples where the colour is the same"),
    TripleKind(alike=Property.FILLING): N_("triples where the shading is the same"),
    TripleKind(alike=Property.FORM): N_("triples where the shape is the same"),
}


def kind_phrase(kind: TripleKind) -> str:
    return Phrase(_(_KIND_PHRASES[kind]))


def blind_spot_sentence(kind: TripleKind) -> str:
    return _("You tend to pass over {kind}.").format(kind=kind_phrase(kind))


def weakness(rival: Rival) -> str:
    """A sentence on the kind of triple that a rival is slow to see."""
    return _("Slow to see {kind}.").format(kind=kind_phrase(rival.slow_on)) if rival.slow_on else ""


def triples_count(count: float) -> str:
    return ngettext("{count} triple", "{count} triples", int(count)).format(count=int(count))
