"""Searches for the cards of a fixed stage of the Journey, with a wanted difficulty.

Write the stage's row first, with `cards = ""`. docs/journey.md has the steps.
"""

import argparse
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from math import sqrt
from typing import Any, TypeAlias

from game.cards.pack import PACK, cards_like, triples_in
from game.engine.match import Match
from game.engine.rng import SeededRandom
from game.engine.search import run_to_end
from game.engine.state import Cards
from game.groups.puzzles import SURE, careless_chance
from game.groups.reasoning import Hand, Technique, hardest_step
from game.journey.groups import GroupsStage, OrderedDeckStage
from game.journey.modes import JOURNEY, goals_met
from game.journey.paths import PATHS, stages_of
from game.journey.stars import StarsStage
from game.journey.triples import STAGE_KINDS
from game.stars import pack as playing_cards
from game.stars.layout_files import puzzle_layouts
from game.stars.layouts import Layout
from game.stars.playouts import QuickLevel, random_bot
from tools.bench.journey import rates
from tools.bench.players import CAREFUL, CARELESS, SimulatedPlayer

_MOST_SEARCH_SLICES = 200
# The numbers of tries. Most deals are far off, and are dropped after the first round.
_ROUNDS = (6, 20, 80)


FixedStage: TypeAlias = StarsStage | GroupsStage[Any]


def with_cards(stage: FixedStage, cards: str) -> Match[Any]:
    dealt = replace(stage, cards=cards).deal(seed=0)
    return Match(JOURNEY, stage.id, f"{stage.version}; {dealt}")


def hands(size: int, pack: str, only: str | None, rng: SeededRandom) -> Iterator[Cards]:
    """Cards that split into groups, in a random order."""
    whole = cards_like(pack)
    groups = [g for g in triples_in(whole) if not only or STAGE_KINDS[only].holds(g)]
    while True:
        cards: list[int] = []
        for group in (rng.choice(groups) for _ in range(20 * size)):
            if len(cards) == size:
                break
            if set(group).isdisjoint(cards):
                cards += group
        yield tuple(rng.shuffled(whole if size == len(whole) else cards))


def endgames(dealt: Iterable[Cards], wish: argparse.Namespace) -> Iterator[Cards]:
    """Keeps the hands that have one solution and the wished difficulty."""
    for cards in dealt:
        if hardest_step(cards) == wish.step:
            steps = list(Hand(cards).reason())
            solution = [step.group for step in steps if step.takes]
            off = abs(100 * careless_chance(solution) / SURE - wish.careless)
            if off <= 2 * wish.within and len(steps) - len(solution) <= wish.rulings:
                yield cards


def _layout(stage: StarsStage) -> Layout:
    return puzzle_layouts()[stage.layout]


def levels(stage: StarsStage, run: int, rng: SeededRandom) -> Iterator[Cards]:
    """Shuffled decks, in each of which a run of this length lies ready from the first discard."""
    layout = _layout(stage)
    size = len(layout.spots)
    while True:
        deck = rng.shuffled(playing_cards.PACK.cards)
        laid, remaining = [size], (1 << size) - 1
        for _ in range(run):
            top, place = deck[laid[-1]], rng.choice(layout.uncovered(remaining))
            fitting = (i for i, card in enumerate(deck) if playing_cards.are_neighbours(card, top))
            if not (free := [index for index in fitting if index not in laid]):
                break
            other = rng.choice(free)
            deck[place], deck[other] = deck[other], deck[place]
            laid.append(place)
            remaining ^= 1 << place
        else:
            yield tuple(deck)


def _again(match: Match[Any], seed: int) -> Match[Any]:
    return match.again()


def wins_about(match: Match[Any], player: SimulatedPlayer, wanted: float, within: float) -> bool:
    for tries in _ROUNDS:
        doubt = 1.5 * sqrt(wanted * (100 - wanted) / tries) if tries < _ROUNDS[-1] else 0
        if abs(rates(partial(_again, match), player, tries).wins - wanted) > within + doubt:
            return False
    return True


def earns_all_stars_rarely(match: Match[Any], most: float) -> bool:
    """It must happen now and then, or the stars would be hidden from a person too."""
    return 0 < rates(partial(_again, match), CARELESS).all_three <= most


def gives_every_star(match: Match[Any]) -> bool:
    match = match.again()
    for move in run_to_end(match.solve(_MOST_SEARCH_SLICES)).solution:
        match.play(move)
    return all(goals_met(match.history))


def is_about_as_hard(stage: StarsStage, wanted: float, rng: SeededRandom, cards: str) -> bool:
    """A quick first look at a deck, which spares most decks the slower tries."""
    level = QuickLevel(stage.start(replace(stage, cards=cards).deal(0)))
    bot = random_bot(rng)
    wins = 0
    for tried in range(1, 41):
        wins += level.is_cleared_by(bot)
        if tried % 10 == 0 and (not wins or abs(100 * wins / tried - wanted) > 75 / sqrt(tried)):
            return False
    return True


def candidates(stage: FixedStage, wish: argparse.Namespace) -> Iterator[str]:
    rng = SeededRandom(wish.seed, stage.number)
    if isinstance(stage, StarsStage):
        decks = map(playing_cards.PACK.write, levels(stage, wish.run, rng))
        likely = partial(is_about_as_hard, stage, wish.careless, rng)
        return filter(likely, islice(decks, 50 * wish.deals))
    dealt = islice(hands(wish.size, wish.pack, wish.only, rng), 200 * wish.deals)
    dealt_whole = (cards for cards in dealt if len(cards) == wish.size)
    if isinstance(stage, OrderedDeckStage):
        return map(PACK.write, dealt_whole)
    return map(PACK.write, endgames(dealt_whole, wish))


def search(stage: FixedStage, wish: argparse.Namespace) -> Iterator[str]:
    """The cards of each deal that is as hard as wished, and gives all three stars to the solver."""
    for cards in islice(candidates(stage, wish), wish.deals):
        match = with_cards(stage, cards)
        if (
            wins_about(match, CARELESS, wish.careless, wish.within)
            and (wish.all_stars is None or earns_all_stars_rarely(match, wish.all_stars))
            and (wish.careful is None or wins_about(match, CAREFUL, wish.careful, wish.within))
            and gives_every_star(match)
        ):
            yield cards


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="deals", description=__doc__)
    add = parser.add_argument
    add("stage", help="such as groups-5 or stars-12")
    add("--careless", type=float, required=True, help="how often that player wins, in percent")
    add("--careful", type=float, help="the same for the careful player")
    add("--all-stars", type=float, help="how often at most that player earns all three")
    add("--within", type=float, default=8, help="by how many points either may be off")
    add("--seed", type=int, default=1, help="another one gives other deals")
    add("--deals", type=int, default=2_000, help="how many to try")
    add("--size", type=int, default=12, choices=range(9, 82, 3), metavar="N", help="Groups: cards")
    add("--step", type=int, default=1, choices=[*map(int, Technique)], help="Endgame: its hardest")
    add("--rulings", type=int, default=3, help="Endgame: the most groups to rule out")
    add("--pack", default="....", help="Groups: such as ..0. for one filling")
    add("--only", choices=list(STAGE_KINDS), help="Groups: the kind of every right group")
    add("--run", type=int, default=0, help="Stars: lay a run of this length")
    return parser


def main(arguments: list[str] | None = None) -> None:
    refuse, wish = parser().error, parser().parse_args(arguments)
    stages: dict[str, object] = {each.id: each for path in PATHS for each in stages_of(path)}
    if not isinstance(stage := stages.get(wish.stage), StarsStage | GroupsStage):
        parser().error(f"{wish.stage} is no stage with a fixed deal")
    if not re.fullmatch(r"[012.]{4}", wish.pack) or len(cards_like(wish.pack)) < wish.size:
        refuse(f"--pack {wish.pack} is no pack of {wish.size} cards or more")
    if isinstance(stage, StarsStage) and wish.run > len(_layout(stage).spots):
        refuse(f"the layout has no room for a run of {wish.run}")
    if (cards := next(search(stage, wish), None)) is None:
        raise SystemExit("No deal fits. Try more --deals, a wider --within, or easier goals.")
    print(f'cards = """\n{textwrap.fill(cards, 96)}\n"""')
    for player in (CARELESS, CAREFUL):
        print(f"# {player.name:<9}{rates(lambda seed: with_cards(stage, cards), player)}")


if __name__ == "__main__":
    main()
