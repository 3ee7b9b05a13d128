"""The medals of Groups, Endgame and Stars: the results of six simulated players.

The players are a model, and not fitted to people.
"""

import random
from collections.abc import Iterator
from statistics import median, median_low
from typing import NamedTuple

from game.cards.pack import PACK
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.rng import SeededRandom
from game.engine.search import run_to_end
from game.groups.endgame import SIZES
from game.groups.modes import ENDGAME, GROUPS
from game.groups.reasoning import Hand
from game.groups.rules import DIFFICULTIES, HARD, Groups
from game.groups.solver import first_move_to_win, safe_move
from game.stars import pack as playing_cards
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.rules import Stars
from tools.bench.report import Figure, percentile
from tools.bench.stars_bots import greedy_choice, random_choice

GROUPS_GAMES = 15
PUZZLES = 51
STARS_GAMES = 200
_CARDS_PER_LOOK = 6  # Planning a move takes a further look for every so many cards left.
_MOST_SEARCH_SLICES = 100


class MedalPlayer(NamedTuple):
    """A simulated player whose results set one medal."""

    name: str
    look_s: float  # The seconds to find a group, which are those of the rival with the same name.
    plans_from: int  # With this many cards of Groups left, it starts to plan, and then never errs.
    move_s: float  # The seconds for a move in Stars.
    care: float  # Its chance of choosing as the greedy bot does, and not as the random one.
    luck: float  # The share of its games of Stars in which it reaches its medal.


PLAYERS = (
    MedalPlayer(name="Mouse", look_s=40, plans_from=0, move_s=3.0, care=0, luck=0.8),
    MedalPlayer(name="Hare", look_s=22, plans_from=15, move_s=2.4, care=0.2, luck=0.6),
    MedalPlayer(name="Fox", look_s=13, plans_from=21, move_s=1.8, care=0.4, luck=0.4),
    MedalPlayer(name="Owl", look_s=8, plans_from=27, move_s=1.4, care=0.6, luck=0.25),
    MedalPlayer(name="Stag", look_s=5, plans_from=33, move_s=1.0, care=0.8, luck=0.1),
    MedalPlayer(name="Wolf", look_s=3, plans_from=81, move_s=0.7, care=1, luck=0.03),
)


def medals() -> Iterator[Figure]:
    yield from stars_medals()
    yield from endgame_medals()
    yield from groups_medals()


def groups_medals() -> Iterator[Figure]:
    for difficulty in DIFFICULTIES:
        for player in PLAYERS:
            games = [_groups_game(player, difficulty, seed) for seed in range(GROUPS_GAMES)]
            found, name = median_low(n for n, _ in games), f"Groups, {difficulty}, {player.name}"
            yield Figure(f"{name}: found", found, "")
            yield Figure(f"{name}: in", median(s for n, s in games if n == found), "s")


def _groups_game(player: MedalPlayer, difficulty: str, seed: int) -> tuple[int, float]:
    match, rng, looks = Match.deal(GROUPS, difficulty, seed), random.Random(seed), 0.0
    while not (state := match.state).over:
        left, moves = len(state.cards_left), [f"take {PACK.write(g)}" for g in state.groups]
        worth_it = (state.planning or difficulty == HARD) and not state.discarded
        plans = worth_it and left <= player.plans_from
        looks += 1 + plans * left / _CARDS_PER_LOOK
        match.play(rng.choice((plans and _planned(state)) or moves or ["discard"]))
    return match.state.found, looks * player.look_s


def _planned(state: Groups) -> tuple[str, ...]:
    """The move of a player who plans. Only on Hard can they see the order to come."""
    answer = (
        run_to_end(first_move_to_win(state, _MOST_SEARCH_SLICES))
        if state.difficulty == HARD
        else safe_move(state)
    )
    return answer.solution[:1]


def endgame_medals() -> Iterator[Figure]:
    """Times Endgames at one look for each group.

    Each group that a step of reasoning supposes to be taken costs one more look.
    """
    for size in SIZES:
        looks = []
        for seed in range(PUZZLES):
            hand = Hand(Match.deal(ENDGAME, str(size), seed).state.dealt)
            groups = len(hand.groups)
            looks.append(groups + sum(1 + len(s.forced) for s in hand.reason() if not s.takes))
        for player in PLAYERS:
            yield Figure(
                f"Endgame, {size} cards, {player.name}", median(looks) * player.look_s, "s"
            )


def stars_medals() -> Iterator[Figure]:
    """Luck makes the players' medians alike, so a higher medal takes a luckier game too."""
    for mode in (TRIPLE_STARS, MEGA_STARS):
        for player in PLAYERS:
            scores = [_stars_game(player, mode, seed) for seed in range(STARS_GAMES)]
            score = percentile(scores, 1 - player.luck)
            yield Figure(f"{mode.title}, {player.name}", score / 1000, "k")


def _stars_game(player: MedalPlayer, mode: Mode[Stars], seed: int) -> int:
    match, rng = Match.deal(mode, "", seed), SeededRandom(seed)
    while True:
        match.wait(match.state.now + round(1000 * player.move_s))
        if match.state.over:
            return match.state.score
        match.play(_stars_move(player, match.state, rng))


def _stars_move(player: MedalPlayer, state: Stars, rng: SeededRandom) -> str:
    """It keeps the wildcard until the pile is gone, and then stops it next to any card."""
    names = playing_cards.PACK.names
    if state.cleared:
        return "next"
    if state.playable:
        choose = greedy_choice if rng.between(0, 1) < player.care else random_choice
        return f"play {names[choose(state, set(), rng)]}"
    return "draw" if state.pile else f"wild {names[rng.choice(state.face_up) - 1]}"
