"""The mode `live`, whose options are a variant and a number of players."""

from dataclasses import replace

from game.cards.pack import PACK
from game.engine.mode import Dealer, Fields, Option
from game.engine.rng import SeededRandom
from game.engine.scoring import Figures
from game.i18n import formats
from game.i18n.language import N_, ngettext
from game.triples.live_round import FEWEST_PLAYERS, MOST_PLAYERS, LiveRound
from game.triples.matching_mode import MatchingMode, matching_fields
from game.triples.scoring import CountScoring, score_text, scores_in
from game.triples.variants import VARIANTS, Variant

# The variants that can be played live, each with its letter in a deal code.
_TAGS = {"triples": "T", "junior": "J", "ultra": "V"}
_SCORES_SHOWN = 4
LIVE_VARIANTS = {variant.name: variant for variant in VARIANTS if variant.name in _TAGS}


def live_option(variant: str, players: int) -> str:
    return f"{variant} {players}"


def variant_in(option: str) -> Variant:
    return LIVE_VARIANTS[option.split()[0]]


class LiveDealer(Dealer[LiveRound]):
    """Deals a plain shuffle of the variant's cards."""

    def opening(self, option: str, seed: int) -> str:
        return PACK.write(SeededRandom(seed).shuffled(variant_in(option).rules.pack))


class LiveScoring(CountScoring):
    """Gives the highest scores of a round."""

    def headline(self, figures: Figures) -> str:
        scores = sorted(scores_in(figures), reverse=True)
        return score_text(scores[:_SCORES_SHOWN]) + ("…" if scores[_SCORES_SHOWN:] else "")

    def detail(self, figures: Figures) -> str:
        return formats.joined(
            _players_text(len(scores_in(figures))), formats.clock(figures["time_ms"])
        )


class LiveMode(MatchingMode[LiveRound]):
    """A round among two to eight players, which sets no record."""

    def start(self, option: str, dealt: str, rules_version: int) -> LiveRound:
        """The table never gets a fifth column, so that no card has to move on a phone."""
        rules = replace(
            variant_in(option).rules, adds_fifth_column=False, has_hints=False, logs_misses=True
        )
        return LiveRound.start(rules, dealt).with_players(int(option.split()[1]))

    def bot_fields(self, option: str, state: LiveRound) -> Fields:
        locked_ms = [state.locked_ms(seat) for seat in range(len(state.scores))]
        return {**matching_fields(state), "scores": list(state.scores), "locked_ms": locked_ms}

    def options_in_history(self, option: str) -> list[str]:
        return [each.name for each in self.options]

    def same_contest(self, option: str) -> list[str]:
        return self.options_in_history(option)


def _players_text(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)


LIVE = LiveMode(
    name="live",
    title=N_("Live table"),
    scoring=LiveScoring(),
    options=[
        Option(
            live_option(name, players),
            f"PH{_TAGS[name]}{players}",
            label=variant.title,
            fields={"variant": name, "players": players},
            ranked=False,
        )
        for name, variant in LIVE_VARIANTS.items()
        for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    ],
    dealers={1: LiveDealer()},
    closing_move="end",
)
