"""What the games' own tables can say beyond the tour. Each stop yields its name."""

from datetime import timedelta
from itertools import permutations, product

from game.cards.pack import PACK, THIRD, VALUES, Mismatch, Property
from game.cards.palettes import FAMILIAR, PALETTES
from game.cards.texts import card_name, mismatch_phrase
from game.cards.view.style import PALETTE, SHAPES, style_of
from game.catalog import MODES
from game.engine.attempt import Origin
from game.engine.match import Match
from game.engine.search import Verdict
from game.groups import rules as groups
from game.groups.coach import Diagnosis, GroupsReview
from game.groups.modes import GROUPS
from game.groups.view.workbench import SHADES, groups_style
from game.screens.game_over import GameOver
from game.stars import pack as playing_cards
from game.stars.coach import Advice, LosingMove
from game.stars.layout_files import mega_layouts
from game.stars.modes import MEGA_STARS, TRIPLE_STARS
from game.stars.rules import PRACTICE, Level
from game.stars.view.demo import StarsDemo
from game.store.settings import REDUCED_MOTION, SHOW_KEYS
from game.triples import matching
from game.triples.kinds import KINDS
from game.triples.modes import DUEL, TRAIN
from game.triples.rivals import RIVALS
from game.triples.rules import Swap
from game.triples.variants import TRIPLES, VARIANTS
from tests.i18n.screens import alter, deal, end, home, show, thought, width
from tests.support.actions import finished_triples
from tests.support.games import staircase

LONG_MS = 4_128_000  # 1:08:48
LARGE_SCORE = 8_888_888


def longest_named(style):
    return sorted(PACK.cards, key=lambda card: -width(card_name(card, style)))[:2]


def each_palette(driver):
    for palette in PALETTES:
        driver.services.settings.set(PALETTE, palette)
        driver.services.settings.set(SHAPES, FAMILIAR if palette == FAMILIAR else "own")
        yield style_of(driver.services.settings)


def hints(driver, patch):
    """Shows every hint, about the cards with the longest names."""
    deal(driver, TRIPLES)
    for style in each_palette(driver):
        a, b = longest_named(style)
        for exactness in (2, 3):
            alter(driver, hint=matching.MatchHint((a, b, THIRD[a][b]), exactness))
            yield "hint"
        for value in range(3):
            values = [(n, value, n, n) for n in range(3)]
            alter(driver, hint=matching.MatchHint(tuple(map(VALUES.index, values)), 2))
            yield "hint of a colour"
    for shared in (*Property, None):
        values = [tuple(1 if prop is shared else n for prop in Property) for n in range(3)]
        alter(driver, hint=matching.MatchHint(tuple(map(VALUES.index, values)), 2))
        yield "hint of what is shared"
    shown = driver.state.hint.cards
    for table in (tuple(PACK.cards[:12]), (*shown, *[None] * 9)):
        alter(driver, shown=shown, table=table)
        yield "hint of the shown triple"
    for mode in VARIANTS:
        deal(driver, mode)
        for move in ("hint", "hint", "hint", "reveal") if driver.state.rules.has_hints else ():
            driver.click(move)
            yield f"{move} in {mode.name}"
    deal(driver, GROUPS, groups.EASY)
    board = driver.frame.table._workbench.board
    for shades in (False, True):
        driver.services.settings.set(SHADES, shades)
        for _ in each_palette(driver):
            card, board.selected = longest_named(groups_style(driver.services.settings))[0], ()
            for verdict in Verdict:
                patch.setattr("game.groups.texts.quick_verdict", lambda _, verdict=verdict: verdict)
                alter(driver, hint=groups.GroupsHint(start=card))
                yield "card to start from"
            first = (card + 1) % len(PACK.cards)
            board.selected = pair = (first, THIRD[first][card])
            others = [each for each in PACK.cards if each not in (*pair, card)]
            for last, to_come in ((card, others[9]), (others[9], card), others[9:11]):
                alter(driver, table=(*pair, *others[:9], last), deck=(to_come,))
                yield "card needed"


def picks(style, verdicts):
    """Every mix of these verdicts and of each fault in its longest wording."""
    longest = []
    for prop in Property:
        pairs = permutations(range(3), 2)
        twice, once = max(
            pairs, key=lambda pair: width(mismatch_phrase(Mismatch(prop, *pair), style))
        )
        longest.append((twice, twice, once))
    for mix in product(*((*verdicts, fault) for fault in longest)):
        cards = tuple(VALUES.index(values) for values in zip(*mix, strict=True))
        if len(set(cards)) == 3 and THIRD[cards[0]][cards[1]] != cards[2]:
            yield cards


def wrong_picks(driver, patch):
    different = (0, 1, 2)  # Has the longer words of the two verdicts that hold.
    deal(driver, TRIPLES)
    for style in each_palette(driver):
        for cards in picks(style, [different]):
            driver.frame.table._picker.board.selected = cards
            yield "pick in Triples"
    deal(driver, GROUPS, groups.EASY)
    for shades in (False, True):
        driver.services.settings.set(SHADES, shades)
        for cards in picks(groups_style(driver.services.settings), [different]):
            driver.frame.table._workbench.refused = cards
            yield "pick in Groups"


def kinds(driver, patch):
    driver.services.games.begin(finished_triples(1), Origin.NEW)
    for kind in KINDS:
        patch.setattr("game.triples.view.panels.stored_blind_spot", thought(kind))
        patch.setattr("game.triples.view.endings.blind_spot", thought(kind))
        home(driver, "scores")
        yield "blind spot in Scores"
        home(driver, "train")
        yield "blind spot in Train"
        deal(driver, TRAIN, kind)
        yield "training"
        driver.move_any()
        home(driver, "train")
        yield "training to continue"


def rivals(driver, patch):
    for rival in RIVALS:
        for scores in ((0, 12), (12, 12), (12, 0)):
            deal(driver, DUEL, rival)
            if not scores[0]:
                yield f"{rival} greets"
            end(driver, scores=scores)
            yield f"{rival} at {scores}"
    deal(driver, DUEL, "wolf to 7")
    while not driver.state.over:
        driver.send(after=1_000)
    yield "a short duel is lost"
    deal(driver, DUEL, "wolf")
    before = driver.state.table
    while driver.state.table == before:
        driver.send(after=100)
    driver.pick([next(card for card in driver.state.table if card not in before)])
    yield "a click on a card that has only just come"
    home(driver, "duel")
    yield "rivals with their records"


def hunt_endings(driver, patch):
    for mode in VARIANTS:
        deal(driver, mode)
        alter(driver, swaps=(Swap(0, 1),) * 12)
        yield "swaps"
        alter(driver, over=True)
        yield f"end of {mode.name}"
    alter(driver, table=(None,) * 12, deck=())
    yield "no card left"
    end(driver)
    yield "nothing found"
    driver.click("review")
    yield "nothing to review"


def groups_endings(driver, patch):
    patch.setattr("game.groups.view.table.quick_verdict", lambda _: Verdict.UNKNOWN)
    deal(driver, GROUPS, groups.EASY)
    for place in range(12):
        driver.click(place)
        yield "groups that hold a card"
        driver.right_click()
    driver.move_any()
    alter(driver, table=(*PACK.read("0000 0001 0010 0011"), *[None] * 8))
    yield "no group"
    alter(driver, discarded=3)
    yield "no group, and no 27"
    alter(driver, deck=(), over=True)
    yield "end of Groups"
    step = driver.session.match.steps[0]
    end(driver)
    for review in (
        (Diagnosis.UNKNOWN,),
        (Diagnosis.LOST_FROM_THE_DEAL,),
        (Diagnosis.LOST_BY_A_MOVE, step, step.before.groups[-1]),
    ):
        solver = thought(GroupsReview(*review), slices=2)
        patch.setattr("game.groups.view.review.review_groups", solver)
        driver.click("review")
        yield "looking back"
        driver.settle()
        yield "review of Groups"
        driver.click("back")


def stars_endings(driver, patch):
    match, moves = staircase(PRACTICE)
    driver.services.launcher.begin(match, Origin.NEW)
    level, draw = match.state, match.state.check("draw")
    for wild, advice in (
        (True, Advice(Verdict.UNKNOWN)),
        (True, Advice(Verdict.LOST, moves_back=88)),
        (False, Advice(Verdict.LOST, moves_back=88)),
        (True, Advice(Verdict.WINNABLE, draw)),
        (True, Advice(Verdict.WINNABLE, level.check(moves[0]))),
    ):
        patch.setattr("game.stars.view.calm.advise", thought(advice))
        alter(driver, wild=wild)
        driver.click("hint")
        driver.settle()
        yield "advice"
    for losing_move in (
        None,
        LosingMove(level, None, tuple(moves), 1),
        LosingMove(level, draw, ("draw",), 1),
    ):
        patch.setattr("game.stars.view.demo.find_losing_move", thought(losing_move))
        show(driver, StarsDemo(driver.services, driver.services.games.begin(match, Origin.NEW)))
        yield "demo"
    deal(driver, TRIPLE_STARS)
    alter(driver, pile=(), remaining=3)
    for changes in ({}, {"over": True}, {"timer_started": -LONG_MS}, {"given_up": True}):
        alter(driver, **changes)
        yield "end of a level"


def longest_draw_pile(driver, patch):
    driver.began += timedelta(days=-driver.began.weekday())  # Monday's.
    deal(driver, MODES["daily-stars"])
    yield "the ranks to come"


def layouts(driver, patch):
    driver.services.settings.set(SHOW_KEYS, True)
    for layout in mega_layouts():
        level = Level(layout, tuple(playing_cards.PACK.cards))
        driver.services.launcher.begin(Match(MEGA_STARS, "", level.write()), Origin.CODE)
        driver.send()
        yield layout.name


def large_figures(driver, patch):
    driver.began = driver.began.replace(month=9, day=28)
    for mode, option in (
        *product((TRIPLES, TRIPLE_STARS, MEGA_STARS, TRIPLE_STARS), [""]),
        (GROUPS, groups.CLASSIC),
    ):
        deal(driver, mode, option)
        driver.move_any()
        changes = {"now": LONG_MS}
        if mode in (TRIPLE_STARS, MEGA_STARS):
            changes |= {"score": LARGE_SCORE, "level": 88, "run": 30, "timer_started": LONG_MS}
        alter(driver, **changes)
        yield f"{mode.name} after an hour"
        end(driver)
        yield f"{mode.name} over"
        home(driver)
        yield "highscores on the menu"
        driver.click("scores")
        for page in driver.controls_of("page"):
            driver.click(("page", page))
            yield f"{page} in Scores"


def in_motion(driver, name):
    for _ in range(5):
        driver.wait(200)
        yield name


def sparks(driver, patch):
    """The bursts of a streak, of a long run under the aurora, and of game over."""
    driver.services.settings.set(REDUCED_MOTION, False)
    yield from in_motion(driver, "the menu in motion")
    deal(driver, TRIPLES)
    for streak in range(1, 8):
        driver.move_any()
        if streak in (2, 5, 7):
            yield from in_motion(driver, "a streak")
    match, moves = staircase()
    driver.services.launcher.begin(match, Origin.NEW)
    driver.send()
    driver.settle()
    for run, move in enumerate(moves, start=1):
        driver.move(move)
        if run in (5, 10, 20, len(moves)):
            yield from in_motion(driver, f"a run of {run}")
    driver.move("next")
    driver.settle()
    driver.move("end")
    while not isinstance(driver.scene, GameOver):
        driver.wait(200)
    driver.wait(1_000)
    yield from in_motion(driver, "a new best")


ROUTES = (
    *(hints, wrong_picks, kinds, rivals, hunt_endings, groups_endings, stars_endings),
    *(longest_draw_pile, layouts, large_figures, sparks),
)
