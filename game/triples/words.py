"""Triples in words: its results, and the kinds of triple."""

from game.cards.pack import Property
from game.engine.scoring import Figures, Scoring
from game.engine.state import Rank
from game.triples.kinds import Kind
from game.words import formats
from game.words.language import N_, _, ngettext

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
    Kind(differ=1): N_("triples in which just one property differs"),
    Kind(differ=2): N_("triples in which two properties differ"),
    Kind(differ=3): N_("triples in which three properties differ"),
    Kind(differ=4): N_("triples in which all four properties differ"),
    Kind(property=Property.NUMBER): N_("triples in which the numbers differ"),
    Kind(property=Property.COLOUR): N_("triples in which the colours differ"),
    Kind(property=Property.FILLING): N_("triples in which the fillings differ"),
    Kind(property=Property.FORM): N_("triples in which the forms differ"),
    Kind(alike=Property.NUMBER): N_("triples of one number"),
    Kind(alike=Property.COLOUR): N_("triples of one colour"),
    Kind(alike=Property.FILLING): N_("triples of one filling"),
    Kind(alike=Property.FORM): N_("triples of one form"),
}


def kind_phrase(kind: Kind) -> str:
    return _(_KIND_PHRASES[kind])


def blind_spot_sentence(kind: Kind) -> str:
    return _("You tend to pass over {kind}.").format(kind=kind_phrase(kind))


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
    return f"{round(lead):+}".replace("-", "−") if round(lead) else "0"


def _scores(figures: Figures) -> str:
    scores = [figures[name] for name in sorted(figures) if name.startswith("score")]
    return " : ".join(str(int(score)).replace("-", "−") for score in scores)


BY_AVERAGE = Scoring(
    lambda figures: figures["average_ms"] if figures["found"] else None,
    formats.hundredths,
    _found_in_time,
    lambda rank: formats.seconds(rank[0], decimals=bool(rank[0] % 1000)),
    _time_apart,
    N_("Average time"),
    unit=1000,
)
BY_COUNT = Scoring(
    lambda figures: figures["found"],
    lambda found: formats.number(found),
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
