"""Shared screens that the tour does not reach. Each stop yields its name, with that on show."""

from dataclasses import replace
from datetime import date

import pygame

from game.art.fonts import Weight
from game.art.text import width_of
from game.catalog import MODES, loaders
from game.engine.attempt import Origin
from game.engine.challenge import message_for
from game.engine.codes import BadCode, CodeProblem
from game.engine.help import Help
from game.engine.names import LONGEST_NAME
from game.journey import progress
from game.journey.modes import JOURNEY
from game.journey.paths import PATHS, stage_of, stages_of
from game.journey.stages import STAGES_PER_CONSTELLATION
from game.screens.code_preview import open_without_asking
from game.screens.dialogs import Question
from game.screens.game_over import GameOver
from game.screens.game_panel import GamePanel
from game.screens.how_to import HowTo
from game.screens.settings import CHOICES
from game.store.database import DatabaseState, Trouble
from game.store.rebuild import Losses
from game.store.repair import Repair
from game.triples.modes import DUEL
from game.triples.variants import TRIPLES
from game.ui import clipboard
from game.ui.devices import Device, use_device
from tests.support.actions import finished_triples, give_stars
from tests.support.games import play_all, solved
from tests.support.store import TODAY

LONG_NAME = "W" * LONGEST_NAME
_DATE_LISTS = ("Jan Feb", "January", "Mon Tue")


def width(text):
    return width_of(text, Weight.PLAIN, 24)


def is_a_list(message):
    return (message.context and " " in message.id.strip()) or message.id[:7] in _DATE_LISTS


def deal(driver, mode, option=""):
    driver.services.launcher.deal(mode, option)
    driver.send()
    driver.settle()


def alter(driver, **changes):
    driver.session.match.state = replace(driver.state, **changes)
    driver.send()


def home(driver, *clicks):
    driver.services.stack.home()
    driver.send()
    driver.click(*clicks)
    driver.settle()


def show(driver, scene):
    driver.services.stack.home(scene)
    driver.send()
    driver.settle()


def every_presentation():
    return [shown for load in loaders("view.plugin", "PLUGIN") for shown in load().modes]


def game_over(driver, game):
    shown = next(each for each in every_presentation() if each.mode is game.match.mode)
    show(
        driver, GameOver(driver.services, shown.for_option(game.match.option), game, ceremony=False)
    )


def end(driver, **changes):
    """Goes straight to game over, with the game as it stands."""
    game = driver.session.game
    driver.session.stop()
    game.match.state = replace(driver.state, over=True, **changes)
    driver.services.games.save(game)
    game_over(driver, game)


def thought(result, slices=0):
    """A background job with a fixed result, which stands in for a solver."""

    def think(*_):
        yield from range(slices)
        return result

    return think


def panels(driver, patch):
    """Visits every choice behind every tile and shortcut, and the rules of every game."""
    plugins = [load() for load in loaders("view.plugin", "PLUGIN")]
    for way in (
        each for plugin in plugins for each in (*plugin.tiles, *plugin.shortcuts, *plugin.links)
    ):
        home(driver, way.name)
        for choice in driver.scene.choices if isinstance(driver.scene, GamePanel) else ():
            driver.click(choice.name)
            yield f"{way.name}, {choice.name}"
    for shown in every_presentation():
        show(driver, HowTo(driver.services, shown))
        yield f"rules of {shown.mode.name}"


def stages(driver, patch):
    """Visits every stage on the map and at its table, and the end of a constellation."""
    for path in PATHS:
        home(driver, "journey", ("path", path))
        for stage in stages_of(path):
            driver.click(stage.id)
            yield f"{stage.id} on the map"
        for stage in stages_of(path):
            deal(driver, JOURNEY, stage.id)
            yield stage.id
            give_stars(driver, [stage.star(goal) for goal in range(progress.GOALS)])
            if stage.number % STAGES_PER_CONSTELLATION == 0:
                end(driver)
                yield f"{stage.id} over"
        home(driver, "journey", ("path", path))
        yield f"the whole path of {path}"


def locks(driver, patch):
    driver.click("settings", ("page", ("cards", 0)))
    for pick in CHOICES:
        for value in pick.names:
            name = pick.setting.name
            driver.click((name, value if value in driver.controls_of(name) else "next"))
            yield f"{pick.setting.name} {value}"


def notices(driver, patch):
    database = driver.services.database
    path = database.path.with_stem("threefold-damaged-88")
    many, day = set(range(1_000, 1_888)), date(2027, 9, 28)
    losses = [
        Losses(was_readable=False),
        Losses(was_readable=False, backup_day=day),
        Losses(was_readable=True, may_be_more=True),
        Losses(was_readable=True, lost=many),
        Losses(was_readable=True, lost=many, may_be_fewer=True),
        Losses(
            was_readable=True,
            set_back=many,
            without_moves=many,
            settings_may_be_lost=True,
            stars_may_be_lost=True,
        ),
    ]
    database.reports += [*Trouble, *(Repair(each, path) for each in losses)]
    driver.send()
    while driver.services.notices._text:
        yield "a notice from the store"
        driver.send(after=20_000)
    for _ in range(2):
        driver.press(pygame.K_m, pygame.KSCAN_M)
        yield "mute"
    driver.send(after=20_000)
    database.state, database.why_not_saving = DatabaseState.AWAITING_REPAIR, Trouble.NO_ACCESS
    patch.setattr(database, "try_again", lambda: None)
    driver.send()
    yield "menu, not saving"
    deal(driver, TRIPLES)
    driver.click("pause")
    yield "pause, not saving"
    driver.click("quit")
    yield "quitting, not saving"
    home(driver, "unsaved", "retry")
    yield "still not saving"
    game_over(driver, driver.services.games.begin(finished_triples(1), Origin.NEW))
    yield "game over, not saving"


def unfinished(driver, patch):
    for seed in range(7):
        driver.services.games.begin(finished_triples(seed).reopened(3), Origin.CODE)
    home(driver, "triples")
    yield "a panel with many unfinished games"
    driver.click("unfinished")
    yield "unfinished games"


def code_errors(driver, patch):
    driver.click("code")
    yield "no code"
    for text in ("", message_for(finished_triples(1), LONG_NAME)):
        patch.setattr(clipboard, "paste", lambda text=text: text)
        driver.click("paste")
        yield "code pasted"
    for problem in CodeProblem:

        def refuse(text, problem=problem):
            raise BadCode(problem, "\U0010ffff")

        patch.setattr(driver.services.modes, "shared_deal", refuse)
        driver.click("paste")
        yield problem.name


def players(driver, patch):
    driver.click("player", "add")
    driver.type(driver.services.players.current.name)
    driver.click("done")
    yield "a name that is taken"
    driver.click("close", "add")
    driver.type("\u4e09")
    yield "a name that can't be drawn"
    driver.press(pygame.K_BACKSPACE)
    driver.type(f"{LONG_NAME}m")
    yield "too long a name"
    driver.click("done")
    yield "a long name among the players"
    home(driver)
    yield "a long name on the menu"
    driver.click("player", "remove")
    yield "removing a player"
    driver.services.games.begin(finished_triples(1), Origin.NEW)
    home(driver, "scores", ("list", "everyone"))
    yield "a long name in Scores"
    deal(driver, DUEL, "fox")
    yield "a long name in a duel"
    end(driver, scores=(9, 1))
    yield "a long name wins a duel"


def results(driver, patch):
    """Visits each place and margin at game over, against one's own best and against a friend."""
    services = driver.services
    for seed, ms in ((1, 5_000), (2, 4_000), (3, 4_000), (4, 160_000), (4, 9_000), (4, 170_000)):
        origin = Origin.CODE if ms in (9_000, 170_000) else Origin.NEW
        game_over(driver, services.games.begin(finished_triples(seed, ms), origin))
        yield "a result"
    driver.wait(400)
    for copied in (True, False):
        patch.setattr(clipboard, "copy", lambda _, copied=copied: copied)
        driver.click("challenge")
        yield "challenge copied"
        driver.send(after=20_000)
    shared_deal = MODES.shared_deal(message_for(finished_triples(5), LONG_NAME))
    for ms in (4_000, 5_000, 160_000):
        notes = {"challenge": str(shared_deal.challenge)}
        game_over(driver, services.games.begin(finished_triples(5, ms), Origin.CODE, notes=notes))
        yield "end of a race"
    services.launcher.accept(shared_deal)
    driver.send()
    yield "start of a race"
    driver.think(16_000)
    yield "behind in a race"
    home(driver, "scores")
    for name in driver.controls_of("list"):
        driver.click(("list", name))
        driver.settle()
        yield f"Scores, {name}"


def rewards_and_prices(driver, patch):
    """Visits the reasons for which a game earns nothing, and the prices of help."""
    services = driver.services
    for name, option, days_ahead in (
        ("daily", "", 1),
        ("daily", "", -1),
        ("daily", "", 0),
        ("journey", "stars-27", 0),
    ):
        code = MODES[name].code(option, services.environment.today.toordinal() + days_ahead)
        message = message_for(played_to_a_win(code), LONG_NAME, is_replay=True)
        patch.setattr(clipboard, "paste", lambda message=message: message)
        home(driver, "code", "paste")
        yield "what a challenge leads to"
        open_without_asking(services, MODES.shared_deal(message))
        driver.settle()
        yield "a notice on a challenge"
        driver.send(after=20_000)
        yield "racing a challenge"
        if name == "daily":
            driver.click("reveal")
            yield "the price of Show"
            if isinstance(driver.scene, Question):
                driver.click("yes")
        driver.finish()
        yield "the end of a game that earns less"
    give_stars(driver, [stage_of("groups-27").star(0)])
    for stage, control in (("groups-15", "rewind"), ("groups-18", "counts")):
        deal(driver, JOURNEY, stage)
        driver.move_any()
        yield "help that costs stars"
        driver.click(control)
        yield "the question on that"
        driver.start("yes")
        yield "failed goals"
    for rival in ("wolf", "fox"):
        deal(driver, DUEL, rival)
        driver.think(60_000)
        driver.click("new")
        yield "giving a duel up"
        driver.click("no")
        driver.think(900_000)
        driver.finish()
        driver.start("review")
        yield "the review of a duel"
        home(driver, "scores")
        yield "duels in Scores"
        home(driver, "duel", rival)
        yield "the best duel"
    for name in ("daily-groups", "daily-stars"):
        for seed in (TODAY - 2, TODAY - 1):
            game = services.games.begin(played_to_a_win(MODES[name].code("", seed)), Origin.NEW)
        game_over(driver, game)
        yield "a puzzle that was solved late"
        home(driver, "scores")
        yield "a daily puzzle in Scores"
    for ms in (100_000, 9_000):
        deal(driver, MODES["sprint"])
        driver.finish(lambda ms=ms: ms)
        yield "the end of a sprint"
        driver.start("review")
        driver.click(*[("bar", bar) for bar in driver.controls_of("bar")[-1:]])
        yield "the table on which time ran out"


def other_devices(driver, patch):
    """Visits the texts that only a gamepad or a finger sees."""
    for device in (Device.PAD, Device.TOUCH):
        for mode, option in (
            ("triples", ""),
            ("megastars", "practice"),
            ("groups", "hard"),
            ("duel", "2"),
        ):
            deal(driver, MODES[mode], option)
            use_device(device)
            yield "a table"
            driver.click("pause", "how")
            use_device(device)
            yield "the controls"
        for clicks in ((), ("duel", "4", "new"), ("scores",), ("journey",), ("player", "add")):
            home(driver, *clicks)
            use_device(device)
            yield "a screen with prompts"
        use_device(Device.MOUSE)


def played_to_a_win(code):
    match = MODES.match_for(code)
    play_all(match, solved(match).solution)
    while not match.state.over:
        match.play(match.state.moves()[0], match.state.now + 9_000)
    match.note_help(Help.HINT)
    return match


def short_groups_and_volumes(driver, patch):
    home(driver, "groups", "short")
    driver.start("new")
    yield "a short game of Groups"
    driver.click("pause", "how")
    yield "the rules of Short"
    home(driver, "settings")
    for sign in "-+":
        driver.hover(("music_volume", sign))
        yield "a volume's tooltip"


ROUTES = (
    short_groups_and_volumes,
    rewards_and_prices,
    other_devices,
    panels,
    stages,
    locks,
    notices,
    unfinished,
    code_errors,
    players,
    results,
)
