"""How the results of Triples and its variants are written."""

from collections.abc import Sequence

from game.engine.scoring import Figures, Scoring
from game.engine.standing import animal_name
from game.engine.state import Rank
from game.i18n import formats
from game.i18n.formats import points_text
from game.i18n.language import N_, _, ngettext
from game.triples.duel import GUESTS
from game.triples.texts import triples_count


class AverageTimeScoring(Scoring):
    """Goes by the average time to find a triple, or whatever the variant asks for."""

    name = N_("Average time")
    is_named_at_game_over = True
    chart_unit = 1000

    def figure(self, figures: Figures) -> float | None:
        return figures["average_ms"] if figures["found"] else None

    def write(self, figure: float) -> str:
        return formats.hundredths(figure)

    def detail(self, figures: Figures) -> str:
        time = formats.clock(figures["time_ms"])
        return _("{count} found in {time}").format(count=int(figures["found"]), time=time)

    def threshold(self, rank: Rank) -> str:
        return formats.seconds(rank[0], decimals=1 if rank[0] % 1000 else 0)

    def margin(self, one: Rank, other: Rank) -> str:
        return formats.time_apart(one[0], other[0])

    def as_shown(self, rank: Rank) -> Rank:
        return round(1000 * round(rank[0] / 1000, 2)), rank[1]


class TotalTimeScoring(AverageTimeScoring):
    """Goes by the time for the whole puzzle. A game in which a triple was shown has none."""

    name = N_("Time")
    is_named_at_game_over = False

    def figure(self, figures: Figures) -> float | None:
        return None if figures["helped"] else figures["time_ms"]

    def write(self, figure: float) -> str:
        return formats.clock(figure)

    def detail(self, figures: Figures) -> str:
        return triples_count(figures["found"])

    def threshold(self, rank: Rank) -> str:
        return formats.clock(rank[0])

    def as_shown(self, rank: Rank) -> Rank:
        return formats.on_the_clock(rank[0]), rank[1]


class CountScoring(Scoring):
    """Goes by the number of triples found before the time ran out."""

    name = N_("Triples found")

    def figure(self, figures: Figures) -> float:
        return figures["found"]

    def write(self, figure: float) -> str:
        return triples_count(figure)

    def detail(self, figures: Figures) -> str:
        count = int(figures["misses"])
        wrong = ngettext("{count} wrong pick", "{count} wrong picks", count).format(count=count)
        return formats.joined(formats.clock(figures["time_ms"]), wrong)

    def threshold(self, rank: Rank) -> str:
        return formats.number(-rank[0])

    def margin(self, one: Rank, other: Rank) -> str:
        if one[0] == other[0]:
            return formats.time_apart(one[1], other[1])
        return triples_count(abs(one[0] - other[0]))


class DuelScoring(CountScoring):
    """Goes by how many triples the first seat is ahead. It suits a duel among people."""

    name = N_("Lead")

    def figure(self, figures: Figures) -> float:
        return figures["lead"]

    def write(self, figure: float) -> str:
        if not (lead := round(figure)):
            return _("Even")
        return (_("{count} ahead") if lead > 0 else _("{count} behind")).format(count=abs(lead))

    def headline(self, figures: Figures) -> str:
        scores = scores_in(figures)
        if scores.count(max(scores)) > 1:
            return _("Draw, {score}").format(score=score_text(scores))
        winner = animal_name(GUESTS[scores.index(max(scores))])
        return _("{name} won {score}").format(name=winner, score=score_text(scores))

    def so_far(self, figures: Figures) -> str:
        return score_text(scores_in(figures))

    def detail(self, figures: Figures) -> str:
        return formats.clock(figures["time_ms"])

    def threshold(self, rank: Rank) -> str:
        return self.write(-rank[0])

    def margin(self, one: Rank, other: Rank) -> str:
        """A lead is counted in points, since each triple that changes sides moves it by two."""
        if count := round(abs(one[0] - other[0])):
            return points_text(count)
        return super().margin(one, other)


class RivalScoring(DuelScoring):
    """Words the result of a duel against one rival."""

    def __init__(self, rival: str) -> None:
        self._rival = rival

    def headline(self, figures: Figures) -> str:
        score = score_text(scores_in(figures))
        if figures["lead"] < 0:
            return _("{name} won {score}").format(name=animal_name(self._rival), score=score)
        return (_("Won {score}") if figures["lead"] else _("Draw, {score}")).format(score=score)

    def so_far(self, figures: Figures) -> str:
        own, other = scores_in(figures)
        if own == other:
            return _("Even at {score}").format(score=score_text([own, other]))
        text = _("You lead {score}") if own > other else _("You trail {score}")
        return text.format(score=f"{own}–{other}")

    def best(self, figures: Figures) -> str:
        if not figures["lead"]:
            return _("Best: a draw")
        text = _("Best win {score}") if figures["lead"] > 0 else _("Closest loss {score}")
        own, other = scores_in(figures)
        return text.format(score=f"{own}–{other}")


def score_text(scores: Sequence[int]) -> str:
    """The scores of a duel, the highest first, such as "14–10"."""
    between = "–" if min(scores) >= 0 else " : "  # A dash would run into a minus sign.
    return between.join(map(formats.number, sorted(scores, reverse=True)))


def scores_in(figures: Figures) -> list[int]:
    return [int(figures[name]) for name in sorted(figures) if name.startswith("score")]
