"""Screens that the tour does not reach. Each stop yields its name, with that screen on show."""

from dataclasses import replace
from datetime import timedelta
from itertools import permutations, product

import pygame

from game.art.lettering import Weight, font
from game.cards.pack import PACK, THIRD, VALUES, Fault, Property, faults
from game.cards.words import card_name, fault_phrase
from game.engine.clock import PlayClock
from game.engine.codes import Code
from game.engine.match import Match
from game.engine.search import Answer, Verdict, finish
from game.groups import coach as groups_review
from game.groups import rules as groups
from game.groups.modes import GROUPS
from game.screens.game_over import GameOver
from game.stars import pack as playing_cards
from game.stars import solver as stars_solver
from game.stars.mega import mega_layouts
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.rules import PRACTICE, Level, Stars
from game.stars.view.demo import StarsDemo
from game.store.database import Report, Trouble
from game.triples import hunt
from game.triples.kinds import KINDS
from game.triples.lesson import Example
from game.triples.modes import TRAIN, TRIPLES
from game.triples.rules import Swap
from game.ui import clipboard
from tests.playing import staircase

LONG_MS = 4_128_000  # 1:08:48
LARGE_SCORE = 8_888_888


def width(text):
    return font(Weight.PLAIN, 24).size(text)[0]


def deal(driver, mode, option=""):
    driver.shell.deal(mode, option)
    driver.send()
    driver.settle()


def alter(driver, **changes):
    driver.scene.match.state = replace(driver.state, **changes)
    driver.send()


def let_an_hour_pass(driver, **changes):
    driver.scene.clock = PlayClock(driver.shell.world.clock, LONG_MS)
    driver.scene.clock.start()
    alter(driver, **changes)


def end(driver):
    """Plays on to game over, without the frames in between."""
    match = driver.scene.match
    if isinstance(match.state, Stars):
        match.state = replace(match.state, over=True)
    while not (state := match.state).over:
        triples = state.groups if match.mode is GROUPS else state.wanted()
        match.play(f"take {PACK.write(triples[0])}" if triples else "discard")
    driver.shell.games.save(driver.scene.game)
    driver.press(pygame.K_ESCAPE)
    driver.settle()


def home(driver, *clicks):
    driver.shell.home()
    driver.send()
    driver.click(*clicks)
    driver.settle()


def thought(result, slices=0):
    """Stands in for a solver."""

    def think(*_):
        yield from range(slices)
        return result

    return think


def longest_named(style):
    return sorted(PACK.cards, key=lambda card: -width(card_name(card, style)))[:6]


def hints(driver, patch):
    """Every hint, about the cards with the longest names."""
    deal(driver, TRIPLES)
    for (a, b), exactness in product(permutations(longest_named(driver.scene.style), 2), (2, 3)):
        alter(driver, hint=hunt.Hint((a, b, THIRD[a][b]), exactness))
        yield "hint"
    for shared, value, exactness in product((*Property, None), range(3), (1, 2)):
        values = [tuple(value if prop is shared else n for prop in Property) for n in range(3)]
        alter(driver, hint=hunt.Hint(tuple(map(VALUES.index, values)), exactness))
        yield "hint of what is shared"
    shown = driver.state.hint.triple
    for table in (tuple(PACK.cards[:12]), (*shown, *[None] * 9)):
        alter(driver, shown=shown, table=table)
        yield "hint of the shown triple"
    deal(driver, GROUPS, groups.EASY)
    for shades in (False, True):
        driver.shell.change(shades=shades)
        for card in longest_named(driver.scene.style):
            driver.scene.selected = ()
            alter(driver, hint=groups.Hint(start=card))
            yield "card to start from"
            first = (card + 1) % len(PACK.cards)
            driver.scene.selected = pair = (first, THIRD[first][card])
            others = [each for each in PACK.cards if each not in (*pair, card)]
            for last, to_come in ((card, others[9]), (others[9], card), others[9:11]):
                alter(driver, table=(*pair, *others[:9], last), deck=(to_come,))
                yield "card needed"


def picks(style):
    """Every fault, and every mix of verdicts with each fault in its longest wording."""
    same, different = (0, 0, 0), (0, 1, 2)
    pairs = [(twice, once) for twice, once in product(range(3), repeat=2) if twice != once]
    longest = []
    for prop in Property:
        twice, once = max(pairs, key=lambda pair: width(fault_phrase(Fault(prop, *pair), style)))
        longest.append((twice, twice, once))
    mixes = list(product(*((same, different, fault) for fault in longest)))
    for prop, (twice, once), rest in product(Property, pairs, ([different] * 4, longest)):
        mixes.append((*rest[:prop], (twice, twice, once), *rest[prop + 1 :]))
    for mix in mixes:
        cards = tuple(VALUES.index(values) for values in zip(*mix, strict=True))
        if len(set(cards)) == 3:
            yield cards


def wrong_picks(driver, patch):
    deal(driver, TRIPLES)
    plain = list(picks(driver.scene.style))
    for cards in plain:
        driver.scene.selected = cards
        driver.send()
        yield "pick in Triples"
    deal(driver, GROUPS, groups.EASY)
    for shades in (False, True):
        driver.shell.change(shades=shades)
        for cards in filter(faults, picks(driver.scene.style)):
            driver.right_click()
            alter(driver, table=(*cards, *[None] * 9))
            driver.scene.selected = cards[:2]
            driver.scene.pick(cards[2])
            driver.send()
            yield "pick in Groups"
    home(driver, "learn")
    for cards in plain:
        driver.scene._set(0)
        driver.scene.example = Example(cards[:2], cards[2:])
        driver.send()
        driver.click(2)
        yield "pick in the lesson"


def blind_spots(driver, patch):
    deal(driver, TRIPLES)
    game = driver.scene.game
    end(driver)
    for kind in KINDS:
        for module in ("triples.view.review", "screens.scores", "triples.view.train_panel"):
            patch.setattr(f"game.{module}.stored_blind_spot", thought(kind))
        driver.shell.push(GameOver(driver.shell, game))
        driver.send()
        driver.settle()
        yield "blind spot at game over"
        home(driver, "scores")
        yield "blind spot in Scores"
        home(driver, "train")
        yield "blind spot in Train"
    for kind in KINDS:
        deal(driver, TRAIN, kind)
        yield "training"
        driver.play_any()
        home(driver, "train")
        yield "training to continue"
        driver.click("continue")
        alter(driver, to_come=())
        driver.play_any()
        yield "last table"
        end(driver)
        yield "training over"
    driver.click("replay")
    end(driver)
    yield "round complete"


def notices(driver, patch):
    database = driver.shell.database
    for trouble in Trouble:
        database.reports.append(Report(trouble, database.path.with_stem("threefold-damaged-88")))
        driver.send()
        yield trouble.name
        driver.send(after=20_000)
    for _ in range(2):
        driver.press(pygame.K_m, pygame.KSCAN_M)
        yield "mute"
    driver.send(after=20_000)
    patch.setattr(database, "write", lambda *_, **__: None)
    patch.setattr(database, "saving", False)
    driver.send()
    yield "menu, not saving"
    deal(driver, TRIPLES)
    driver.click("pause")
    yield "pause, not saving"


def code_errors(driver, patch):
    driver.click("code")
    yield "no code"
    for text in ("", "W" * 888, "Ü", "\U0010ffff", "WWWWW-WWWWW", str(Code("T", 31, 1)), "WWW"):
        patch.setattr(clipboard, "paste", lambda text=text: text)
        driver.click("paste")
        yield "code pasted"
        driver.click("play")
        yield "code refused"


def layouts(driver, patch):
    driver.shell.change(show_keys=True)
    for layout in mega_layouts():
        level = Level(layout, tuple(playing_cards.PACK.cards))
        driver.shell.begin(Match(MEGA_STARS, "", level.write()), fresh=False)
        driver.send()
        yield "layout"
        driver.shell.replace(GameOver(driver.shell, driver.scene.game))
        driver.send()
        yield "layout at game over"


def large_figures(driver, patch):
    driver.start = driver.start.replace(month=9, day=28)
    options = [(TRIPLES, ""), (TRIPLE_STARS, ""), (MEGA_STARS, PRACTICE)]
    for mode, option in [*options, *((GROUPS, each) for each in (groups.MEDIUM, groups.CLASSIC))]:
        driver.shell.change(difficulty=option if mode is GROUPS else groups.EASY)
        deal(driver, mode, option)
        if mode in (TRIPLE_STARS, MEGA_STARS):
            let_an_hour_pass(driver, score=LARGE_SCORE, level=88, run=30, timer_started=LONG_MS)
        else:
            let_an_hour_pass(driver)
        driver.play_any()
        yield f"{mode.name} after an hour"
        game = driver.scene.game
        patch.setattr(driver.shell.games, "to_continue", lambda *_, game=game: [game, game])
        home(driver, mode.name)
        yield f"{mode.name} to continue"
        driver.shell.play(game)
        driver.send()
        end(driver)
        yield f"{mode.name} over"
        driver.click("replay")
        driver.settle()
        yield f"{mode.name} again"
        if mode is TRIPLES:
            driver.play_any()
            yield "far ahead"
            let_an_hour_pass(driver)
            alter(driver, penalty_ms=LONG_MS // 4)
            yield "far behind"
        end(driver)
        yield f"{mode.name} over again"
        home(driver)
        yield "highscores on the menu"
        driver.click("scores", ("tab", mode.name))
        yield f"{mode.name} in Scores"
        driver.click(("tab", True))
        yield f"{mode.name} in the history"


def long_runs(driver, patch):
    for score in (LARGE_SCORE, 0, 2 * LARGE_SCORE):
        match, moves = staircase()
        match.code = TRIPLE_STARS.code("", score)
        driver.shell.begin(match, fresh=True)
        alter(driver, score=score)
        driver.settle()
        for run, move in enumerate(moves[:27], start=1):
            driver.play(move)
            if run in (4, 9, 19, 27):
                driver.settle()
                yield "a long run"
        end(driver)


def hunt_endings(driver, patch):
    driver.shell.begin(Match.deal(TRIPLES, "", 1), fresh=False)
    driver.send()
    yield "no record"
    for count in (1, 12):
        alter(driver, swaps=(Swap(0, 1),) * count)
        yield "swaps"
    alter(driver, swaps=(), deck=())
    yield "empty deck"
    for table in (driver.state.table, (None,) * 12):
        alter(driver, table=table, over=True)
        yield "end of Triples"
    deal(driver, TRIPLES)
    match = driver.scene.match
    while not match.state.over:
        match.play("reveal")
        match.play(f"take {PACK.write(match.state.shown)}")
    end(driver)
    yield "every triple shown"
    for index in range(len(match.steps) // 2):
        driver.click(("bar", index))
        yield "a triple looked back on"
    for copied in (True, False):
        patch.setattr(clipboard, "copy", lambda _, copied=copied: copied)
        driver.click("copy")
        yield "code copied"
    for number in range(1, 12):
        deal(driver, TRIPLES)
        alter(driver, penalty_ms=15_000 * number)
        end(driver)
    yield "no new highscore"
    for penalty_ms in (0, LONG_MS):
        driver.click("replay")
        alter(driver, penalty_ms=penalty_ms)
        driver.click("hint")
        end(driver)
        driver.click(("bar", 0))
        yield "end of a race"
    home(driver, "scores", ("tab", True))
    yield "long history"
    home(driver, "daily")
    yield "daily"
    driver.click("reveal")
    yield "daily, shown"
    driver.start += timedelta(days=1)
    home(driver, "daily")
    yield "yesterday's daily"
    driver.click("no", "reveal")
    end(driver)
    yield "daily, helped"
    driver.click("replay")
    while not driver.state.over:
        driver.play_any()
    yield "end of the daily"
    end(driver)
    yield "daily again"
    today = driver.shell.today.toordinal()
    patch.setattr(driver.shell.records, "daily_days", lambda: set(range(today - 887, today + 1)))
    home(driver)
    yield "long streak on the menu"
    driver.click("daily")
    yield "long streak"


def groups_endings(driver, patch):
    patch.setattr("game.groups.view.play.safe_move", lambda *_: Answer(Verdict.UNKNOWN))
    deal(driver, GROUPS, groups.EASY)
    game = driver.scene.game
    for place in range(12):
        driver.click(place)
        yield "groups that hold a card"
        driver.right_click()
    driver.play_any()
    alter(driver, table=(*PACK.read("0000 0001 0010 0011"), *[None] * 8))
    yield "no group"
    alter(driver, discarded=3)
    yield "no group, and no 27"
    alter(driver, deck=(), over=True)
    yield "end of Groups"
    finding, step = groups_review.Finding, game.match.steps[0]
    for review in (
        (finding.UNKNOWN,),
        (finding.LOST_FROM_THE_DEAL,),
        (finding.LOST_BY_A_MOVE, step, step.before.groups[-1]),
    ):
        solver = thought(groups_review.GroupsReview(*review), slices=2)
        patch.setattr("game.groups.view.review.review_groups", solver)
        driver.shell.replace(GameOver(driver.shell, game))
        driver.send()
        yield "looking back"
        driver.settle()
        yield "review of Groups"


def stars_endings(driver, patch):
    deal(driver, TRIPLE_STARS, PRACTICE)
    level = driver.state
    solution = finish(stars_solver.solve(level, 0, 100)).solution
    first = f"play {playing_cards.PACK.names[level.cards[-1]]}"
    alter(
        driver,
        waste=next(c for c in level.cards if playing_cards.are_neighbours(c, level.cards[-1])),
    )
    for wild, answer in (
        (True, Answer(Verdict.UNKNOWN)),
        (True, Answer(Verdict.LOST)),
        (True, Answer(Verdict.WINNABLE, ("draw",))),
        (True, Answer(Verdict.WINNABLE, (first,))),
        (False, Answer(Verdict.LOST)),
    ):
        patch.setattr(stars_solver, "solve", thought(answer))
        alter(driver, wild=wild)
        driver.click("hint")
        yield "advice"
    alter(driver, waste=level.waste)
    for move in solution:
        driver.play(move)
    driver.settle()
    yield "cleared without the wildcard"
    for answer in (Answer(Verdict.UNKNOWN), Answer(Verdict.WINNABLE, solution)):
        patch.setattr(stars_solver, "solve", thought(answer))
        driver.shell.push(StarsDemo(driver.shell, level))
        driver.send()
        driver.settle()
        yield "demo"
    deal(driver, TRIPLE_STARS, PRACTICE)
    driver.play_any()
    end(driver)
    yield "practice over"
    deal(driver, TRIPLE_STARS)
    stuck = next(c for c in playing_cards.PACK.cards if not replace(driver.state, waste=c).playable)
    alter(driver, pile=(), waste=stuck)
    yield "only the wildcard"
    driver.wait(10_500, frame_ms=500)
    yield "out of time"
    end(driver)
    yield "no card played"
    driver.click("replay")
    driver.play_any()
    end(driver)
    home(driver, "scores", ("tab", TRIPLE_STARS.name))
    yield "no fresh deal"
