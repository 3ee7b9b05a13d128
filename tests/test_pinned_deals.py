"""A code must go on naming the same deal. A dealer that deals otherwise needs a new version."""

from hashlib import sha256

import pytest

from game.catalog import MODES
from game.stars.mega import mega_layouts
from tests.playing import play_all, solved, take, triples

# The code, its game and option, and a digest of every card it deals in the game played below.
PINS = [
    ("T1000-01ZB3", "triples", "", "13283789c75e"),
    ("T13ZZ-ZZZZE", "triples", "", "4e6ba86bf0cf"),
    ("E1000-01ZBR", "groups", "easy", "fbc2e3e19fac"),
    ("E13ZZ-ZZZZN", "groups", "easy", "416a7cb9d4b7"),
    ("M1000-01ZBV", "groups", "medium", "1cb3556f1f5f"),
    ("M13ZZ-ZZZZP", "groups", "medium", "5411f5c7230e"),
    ("H1000-01ZB6", "groups", "hard", "3c030ecbc390"),
    ("H13ZZ-ZZZZB", "groups", "hard", "2f6e945e9097"),
    ("C1000-01ZB9", "groups", "classic", "3c030ecbc390"),
    ("S1000-01ZB8", "triplestars", "", "617a7aaa81f1"),
    ("P1000-01ZBA", "triplestars", "practice", "617a7aaa81f1"),
    ("X1000-01ZBF", "megastars", "", "a15b72bffef5"),
    ("X13ZZ-ZZZZ2", "megastars", "", "60164cb500e7"),
    ("Y1000-01ZB4", "megastars", "practice", "a15b72bffef5"),
    ("D1000-PJNCY", "daily", "", "a0024ad1b495"),
    ("21000-01ZBH", "train", "differ1", "288e25c74d92"),
    ("31000-01ZBB", "train", "differ2", "b48fc09ddc3c"),
    ("41000-01ZB7", "train", "differ3", "4970cf8e3f71"),
    ("51000-01ZBX", "train", "differ4", "6a44dd3543c8"),
    ("61000-01ZBP", "train", "number", "8282514e4914"),
    ("71000-01ZBC", "train", "colour", "df84e3b8a6a3"),
    ("81000-01ZBE", "train", "filling", "d079057fd70a"),
    ("91000-01ZBM", "train", "form", "f8a89e0f0614"),
]


def everything_dealt(code):
    """Three levels of Stars; or a whole game of lowest triples, and for Groups one of discards."""
    match = MODES.match_for(code)
    if match.mode.name.endswith("stars"):
        levels = [match.dealt]
        for _ in range(2):
            play_all(match, [*solved(match).solution, "next"])
            levels.append(match.log[-1].outcome)
        return levels
    if match.mode.name == "daily":
        return [match.dealt]
    tables = [match.dealt]
    while not match.state.over:
        match.play(next(map(take, triples(match.state.table)), "discard"))
        tables.append(match.state.table)
    if match.mode.name == "groups":
        match = match.again()
        while match.state.deck:
            match.play("discard")
            tables.append(match.state.table)
    return tables


def digest(code):
    return sha256(repr(everything_dealt(code)).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("code", "name", "option", "pinned"), PINS)
def test_a_code_keeps_naming_the_same_deal(code, name, option, pinned):
    match = MODES.match_for(code)
    assert (match.mode.name, match.option, match.code, digest(code)) == (name, option, code, pinned)


def test_the_layouts_that_no_pinned_code_reaches_stay_the_same_too():
    layouts = [(layout.name, layout.write_spots()) for layout in mega_layouts()]
    assert sha256(repr(layouts).encode()).hexdigest()[:12] == "b7e17f28a5fd"


def test_every_game_and_option_is_pinned():
    pinned = {(name, option) for _, name, option, _ in PINS}
    assert pinned >= {(mode.name, option) for mode in MODES.values() for option in mode.letters}
