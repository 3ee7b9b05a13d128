"""Triples in words: its variants, its rivals, its results, and the kinds of triple."""

from typing import NamedTuple

from game.cards.pack import Property
from game.engine.scoring import Figures, Scoring
from game.engine.state import Rank
from game.i18n import formats
from game.i18n.language import N_, _, ngettext
from game.triples.kinds import TripleKind
from game.triples.rivals import Rival


class VariantTexts(NamedTuple):
    line: str  # On its panel.
    title: str  # Of its column in How to play.
    rule: str


ABOUT = {
    "triples": VariantTexts(
        N_("The classic: clear all 81 cards, as fast as you can."),
        N_("Beat the clock"),
        N_(
            "Click three cards. If they turn green, any card takes them. Your score is the "
            "average time for a triple. A hint adds 15 seconds, and a shown triple does not count."
        ),
    ),
    "junior": VariantTexts(
        N_("Only the 27 solid cards, nine at a time. A gentle start."),
        N_("Three things to check"),
        N_(
            "Every card is solid, so only number, colour and form matter. Click three cards "
            "to take them. Your score is the average time for a triple."
        ),
    ),
    "sprint": VariantTexts(
        N_("Sixty seconds. Each triple buys more time, and a wrong pick costs some."),
        N_("Keep the clock alive"),
        N_(
            "Take all the triples you can in 60 seconds. The first five add 5 seconds each, "
            "the next five 4, and so on. A wrong pick costs 3 seconds. There are no hints."
        ),
    ),
    "chain": VariantTexts(
        N_("Each triple reuses exactly one card of the last."),
        N_("Link by link"),
        N_(
            "Your last triple lies beside the table. The next takes exactly one card from it, "
            "and two from the table. Your score is the average time for a triple."
        ),
    ),
    "ultra": VariantTexts(
        N_("Four cards: two pairs that the same card would complete."),
        N_("Two pairs, one card"),
        N_(
            "Any two cards need one particular card to make a triple. Pick two pairs that need "
            "the same card. It does not have to be on the table. Your score is the average time."
        ),
    ),
    "duel": VariantTexts(
        "",
        N_("First come, first served"),
        N_(
            "The third click takes a triple, and more triples win. Against a rival, a wrong pick "
            "locks you out for 3 seconds. Among friends, press your key first; a wrong or late "
            "pick costs a point."
        ),
    ),
    "train": VariantTexts(
        "",
        N_("Ten tables"),
        N_(
            "Each of ten tables holds exactly one triple, of the kind that you chose. "
            "Click its three cards. If they turn green, any card takes them."
        ),
    ),
}


class RivalLines(NamedTuple):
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
    "filling": N_("The fillings differ"),
    "form": N_("The forms differ"),
}
_KIND_PHRASES = {
    TripleKind(differ=1): N_("triples in which just one property differs"),
    TripleKind(differ=2): N_("triples in which two properties differ"),
    TripleKind(differ=3): N_("triples in which three properties differ"),
    TripleKind(differ=4): N_("triples in which all four properties differ"),
    TripleKind(property=Property.NUMBER): N_("triples in which the numbers differ"),
    TripleKind(property=Property.COLOUR): N_("triples in which the colours differ"),
    TripleKind(property=Property.FILLING): N_("triples in which the fillings differ"),
    TripleKind(property=Property.FORM): N_("triples in which the forms differ"),
    TripleKind(alike=Property.NUMBER): N_("triples of one number"),
    TripleKind(alike=Property.COLOUR): N_("triples of one colour"),
    TripleKind(alike=Property.FILLING): N_("triples of one filling"),
    TripleKind(alike=Property.FORM): N_("triples of one form"),
}


def kind_phrase(kind: TripleKind) -> str:
    return _(_KIND_PHRASES[kind])


def blind_spot_sentence(kind: TripleKind) -> str:
    return _("You tend to pass over {kind}.").format(kind=kind_phrase(kind))


def weakness(rival: Rival) -> str:
    return _("Slow to see {kind}.").format(kind=kind_phrase(rival.slow_on)) if rival.slow_on else ""


def triples_count(count: float) -> str:
    return ngettext("{count} triple", "{count} triples", int(count)).format(count=int(count))


def _found_in_time(figures: Figures) -> str:
    time = formats.clock(figures["time_ms"])
    return _("{count} found in {time}").format(count=int(figures["found"]), time=time)


def _wrong_picks(figures: Figures) -> str:
    count = int(figures["misses"])
    wrong = ngettext("{count} wrong pick", "{count} wrong picks", count).format(count=count)
    return formats.joined(formats.clock(figures["time_ms"]), wrong)


def _time_apart(one: Rank, other: Rank) -> str:
    return formats.time_apart(one[0], other[0])


def _triples_apart(one: Rank, other: Rank) -> str:
    if one[0] == other[0]:
        return formats.time_apart(one[1], other[1])
    return triples_count(abs(one[0] - other[0]))


def _signed(lead: float) -> str:
    return "+" * (round(lead) > 0) + formats.number(round(lead))


def _scores(figures: Figures) -> str:
    scores = [figures[name] for name in sorted(figures) if name.startswith("score")]
    return " : ".join(map(formats.number, scores))


BY_AVERAGE = Scoring(
    lambda figures: figures["average_ms"] if figures["found"] else None,
    formats.hundredths,
    _found_in_time,
    lambda rank: formats.seconds(rank[0], 1 if rank[0] % 1000 else 0),
    _time_apart,
    N_("Average time"),
    unit=1000,
)
BY_COUNT = Scoring(
    lambda figures: figures["found"],
    triples_count,
    _wrong_picks,
    lambda rank: formats.number(-rank[0]),
    _triples_apart,
    N_("Triples found"),
)
BY_TIME = Scoring(
    lambda figures: None if figures["helped"] else figures["time_ms"],
    formats.clock,
    lambda figures: triples_count(figures["found"]),
    lambda rank: formats.clock(rank[0]),
    _time_apart,
    N_("Time"),
    unit=1000,
)
BY_LEAD = Scoring(
    lambda figures: figures["lead"],
    _signed,
    _scores,
    lambda rank: _signed(-rank[0]),
    _triples_apart,
    N_("Lead"),
)
