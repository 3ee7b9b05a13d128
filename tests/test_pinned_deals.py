"""A code must go on naming the same deal. A dealer that deals otherwise needs a new version."""

from hashlib import sha256

import pytest

from game.catalog import MODES
from game.stars.layout_files import mega_layouts
from tests.support.games import play_all, solved, take, triples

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
    ("S2000-01ZBZ", "triplestars", "", "f684728d27c8"),
    ("S23ZZ-ZZZZJ", "triplestars", "", "b35d8036a126"),
    ("X2000-01ZBR", "megastars", "", "7aae4845a0e4"),
    ("X23ZZ-ZZZZN", "megastars", "", "60164cb500e7"),
]
# The same for the modes that came later, as `played_out` plays them.
LATER_PINS = [
    ("J1000-01ZBD", "junior", "", "7e0d4a6ade53"),
    ("J13ZZ-ZZZZ0", "junior", "", "32765fbb452a"),
    ("R1000-01ZBJ", "sprint", "", "f734b431ce52"),
    ("R13ZZ-ZZZZZ", "sprint", "", "6592b9f1f17b"),
    ("K1000-01ZBQ", "chain", "", "168532069e73"),
    ("K13ZZ-ZZZZT", "chain", "", "4894f92de275"),
    ("V1000-01ZBS", "ultra", "", "0c43759dcba8"),
    ("V13ZZ-ZZZZM", "ultra", "", "f686316d9196"),
    ("ZDVR1-10000-1ZBAB", "duel", "mouse", "6fa6947e8191"),
    ("ZDVR2-10000-1ZB1E", "duel", "hare", "0ec307c5464d"),
    ("ZDVR3-10000-1ZBVD", "duel", "fox", "5550beb7be71"),
    ("ZDVR4-10000-1ZBQ4", "duel", "owl", "36791764f998"),
    ("ZDVR5-10000-1ZBD7", "duel", "stag", "84597dad94c0"),
    ("ZDVR6-10000-1ZB62", "duel", "wolf", "074c41e9bb20"),
    ("ZDVP2-10000-1ZBMC", "duel", "2", "ab779d33c27f"),
    ("ZDVP3-10000-1ZBEF", "duel", "3", "ab779d33c27f"),
    ("ZDVP4-10000-1ZB26", "duel", "4", "ab779d33c27f"),
    ("ZEG09-10000-1ZB36", "endgame", "9", "ce1f35a9966b"),
    ("ZEG12-10000-1ZBQQ", "endgame", "12", "078c42d637fa"),
    ("ZEG15-10000-1ZBVY", "endgame", "15", "be736c19cfa0"),
    ("ZEG18-10000-1ZB89", "endgame", "18", "db66de748b4a"),
    ("ZEG21-10000-1ZBA6", "endgame", "21", "8d555806227f"),
    ("ZEG24-10000-1ZBQ9", "endgame", "24", "56dca42aa77a"),
    ("ZEG27-10000-1ZBWC", "endgame", "27", "6a119aca1649"),
    ("ZYA00-10000-1ZB0A", "megastars", "practice Key", "bc495ce5a0c3"),
    ("ZYA01-10000-1ZBT9", "megastars", "practice Heart", "e3a998dddcd8"),
    ("ZYA02-10000-1ZBHC", "megastars", "practice Butterfly", "916a6c4984e8"),
    ("ZYA03-10000-1ZBBF", "megastars", "practice Bridge", "f839cbd9dde5"),
    ("ZYA04-10000-1ZB76", "megastars", "practice Ship", "259cad7f87a8"),
    ("ZYA05-10000-1ZBX5", "megastars", "practice Temple", "73695e652599"),
    ("ZYA06-10000-1ZBP0", "megastars", "practice Fish", "3d1c81ca410a"),
    ("ZYA07-10000-1ZBC3", "megastars", "practice Castle", "c4f34a63c3a5"),
    ("ZYA08-10000-1ZBEJ", "megastars", "practice Flying Saucer", "eb186be1f2be"),
    ("ZYA09-10000-1ZBMH", "megastars", "practice Star", "abfd3cd71274"),
    ("ZYA10-10000-1ZBH6", "megastars", "practice Crown", "db9aa68a54e8"),
    ("ZYA11-10000-1ZBB5", "megastars", "practice Forest", "dcb4964430f1"),
    ("ZYA12-10000-1ZB00", "megastars", "practice Umbrella", "819b3b54e653"),
    ("ZYA13-10000-1ZBT3", "megastars", "practice Crab", "0f2e0448c812"),
    ("ZYA14-10000-1ZBPA", "megastars", "practice Jewel", "2df5e82c2b72"),
    ("ZDAYG-1000P-JMZQ3", "daily-groups", "", "8cbb7318b4a5"),
    ("ZDAYG-1000P-JN080", "daily-groups", "", "c2998947d9ab"),
    ("ZDAYG-1000P-JN1A4", "daily-groups", "", "1b7e38b9097c"),
    ("ZDAYG-1000P-JN2C8", "daily-groups", "", "5b4e2904e2e5"),
    ("ZDAYG-1000P-JN3EC", "daily-groups", "", "3acd0260f9ab"),
    ("ZDAYG-1000P-JN40G", "daily-groups", "", "0e76350fc6c7"),
    ("ZDAYG-1000P-JN52M", "daily-groups", "", "fa2e0018a770"),
    ("ZDAYS-1000P-JMZ3R", "daily-stars", "", "4492909b39a2"),
    ("ZDAYS-1000P-JN0WV", "daily-stars", "", "4af3272d0138"),
    ("ZDAYS-1000P-JN1YZ", "daily-stars", "", "84d0d86f6c49"),
    ("ZDAYS-1000P-JN2RK", "daily-stars", "", "046a33a5aecb"),
    ("ZDAYS-1000P-JN3TQ", "daily-stars", "", "1aa6ee5803de"),
    ("ZDAYS-1000P-JN4MB", "daily-stars", "", "afdcd2cede9a"),
    ("ZDAYS-1000P-JN5PF", "daily-stars", "", "5374cefbf977"),
    ("ZDSR1-10000-001B5", "duel", "mouse to 7", "f23488090ed2"),
    ("ZDSR2-10000-00100", "duel", "hare to 7", "574f745ae1df"),
    ("ZDSR3-10000-001T3", "duel", "fox to 7", "98f8427fdbdd"),
    ("ZDSR4-10000-001PA", "duel", "owl to 7", "324a75f48cc8"),
    ("ZDSR5-10000-001C9", "duel", "stag to 7", "ec2a2d832f32"),
    ("ZDSR6-10000-0017C", "duel", "wolf to 7", "3f59b45f9d29"),
    ("ZDSP2-10000-001N2", "duel", "2 to 7", "97c8afd5bf72"),
    ("ZDSP3-10000-001F1", "duel", "3 to 7", "97c8afd5bf72"),
    ("ZDSP4-10000-00138", "duel", "4 to 7", "97c8afd5bf72"),
    ("ZSW10-10000-001WH", "train", "slowest", "0393491bdba6"),
    ("ZTHRD-10000-001BE", "third-card", "", "9d6eae454080"),
    ("ZSHRT-10000-0019N", "groups", "short", "293a44c97342"),
    ("ZVYGE-10000-001T7", "voyage", "", "ebd89126ce77"),
    ("ZVYGE-10003-1N0V9", "voyage", "", "aaa46fe9326a"),
    ("ZPHT2-10000-001CV", "live", "triples 2", "5036c8fe3120"),
    ("ZPHT3-10000-001PR", "live", "triples 3", "5036c8fe3120"),
    ("ZPHT4-10000-001TH", "live", "triples 4", "5036c8fe3120"),
    ("ZPHT5-10000-0010J", "live", "triples 5", "5036c8fe3120"),
    ("ZPHT6-10000-001BQ", "live", "triples 6", "5036c8fe3120"),
    ("ZPHT7-10000-001HM", "live", "triples 7", "5036c8fe3120"),
    ("ZPHT8-10000-001K5", "live", "triples 8", "5036c8fe3120"),
    ("ZPHJ2-10000-001GM", "live", "junior 2", "17ac497881bd"),
    ("ZPHJ3-10000-001AQ", "live", "junior 3", "17ac497881bd"),
    ("ZPHJ4-10000-0016Y", "live", "junior 4", "17ac497881bd"),
    ("ZPHJ5-10000-001WX", "live", "junior 5", "17ac497881bd"),
    ("ZPHJ6-10000-001QR", "live", "junior 6", "17ac497881bd"),
    ("ZPHJ7-10000-001DV", "live", "junior 7", "17ac497881bd"),
    ("ZPHJ8-10000-001FA", "live", "junior 8", "17ac497881bd"),
    ("ZPHV2-10000-001XQ", "live", "ultra 2", "cf30122aa364"),
    ("ZPHV3-10000-0017M", "live", "ultra 3", "cf30122aa364"),
    ("ZPHV4-10000-001BX", "live", "ultra 4", "cf30122aa364"),
    ("ZPHV5-10000-001HY", "live", "ultra 5", "cf30122aa364"),
    ("ZPHV6-10000-001TV", "live", "ultra 6", "cf30122aa364"),
    ("ZPHV7-10000-0010R", "live", "ultra 7", "cf30122aa364"),
    ("ZPHV8-10000-00129", "live", "ultra 8", "cf30122aa364"),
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


def played_out(code):
    """The opening, and the table after each lowest move; in a duel, each take of the rival too."""
    match = MODES.match_for(code)
    seen = [match.dealt]
    if match.mode.name == "megastars":
        play_all(match, [*solved(match).solution, "next"])
        return [*seen, match.log[-1].outcome]
    if match.mode.is_solvable:
        return seen
    if match.mode.name == "third-card":
        for _ in range(20):
            match.play(match.state.moves()[0])
        return [*seen, *(entry.outcome for entry in match.log)]
    while not match.state.over and len(seen) < 60:
        if getattr(match.state, "rival_search", None) and len(seen) % 4:
            match.wait(match.state.next_change)
        else:
            if "claim 1" in match.state.moves():
                match.play("claim 1")
            seat = " by 1" if match.mode.name == "live" else ""
            match.play(take(min(map(sorted, match.state.matches()))) + seat)
        seen.append((match.state.now, match.state.table, getattr(match.state, "deck", ())))
    return seen


def later_digest(code):
    return sha256(repr(played_out(code)).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("code", "name", "option", "pinned"), LATER_PINS)
def test_a_later_code_keeps_naming_the_same_game(code, name, option, pinned):
    match = MODES.match_for(code)
    assert (match.mode.name, match.option, match.code) == (name, option, code)
    assert later_digest(code) == pinned


def test_every_game_and_option_is_pinned():
    """The Journey's stages are fixed, and are pinned with its own tests."""
    pinned = {(name, option) for _, name, option, _ in PINS + LATER_PINS}
    modes = [mode for mode in MODES if mode.name != "journey"]
    missing = [
        (code := mode.code(option.name, seed=1), mode.name, option.name, later_digest(code))
        for mode in modes
        for option in mode.options
        if (mode.name, option.name) not in pinned
    ]
    assert not missing, f"Add these to LATER_PINS: {missing}"
