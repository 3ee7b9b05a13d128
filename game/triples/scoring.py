"""How the results of Triples and its variants are written."""

from game.engine.scoring import Figures, Scoring
from game.engine.state import Rank
from game.i18n import formats
from game.i18n.language import N_, _, ngettext
from game.triples.texts import triples_count


class AverageTimeScoring(Scoring):
    """Goes by the average time to find a triple, or whatever the variant asks for."""

    name = N_("Average time")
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


class TotalTimeScoring(AverageTimeScoring):
    """Goes by the time for the whole puzzle. A game in which a triple was shown has none."""

    name = N_("Time")

    def figure(self, figures: Figures) -> float | None:
        return None if figures["helped"] else figures["time_ms"]

    def write(self, figure: float) -> str:
        return formats.clock(figure)

    def detail(self, figures: Figures) -> str:
        return triples_count(figures["found"])

    def threshold(self, rank: Rank) -> str:
        return formats.clock(rank[0])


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


class LeadScoring(CountScoring):
    """Goes by how many triples the player is ahead in a duel."""

    name = N_("Lead")

    def figure(self, figures: Figures) -> float:
        return figures["lead"]

    def write(self, figure: float) -> str:
        lead = round(figure)
        return f"+{formats.number(lead)}" if lead > 0 else formats.number(lead)

    def detail(self, figures: Figures) -> str:
        scores = [figures[name] for name in sorted(figures) if name.startswith("score")]
        return " : ".join(map(formats.number, scores))

    def threshold(self, rank: Rank) -> str:
        return self.write(-rank[0])
