"""A seeded monkey: `python -m tools.monkey --events 40000 --seed 1`.

It fails on an exception, a move that is not stored, a dead end, a scene that it never reached,
or a mode that it never played to the end.
"""

import argparse
import inspect
import os
import sqlite3
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path
from random import Random

import pygame

from game.app.launch import LOG_NAME, LaunchOptions
from game.catalog import MODES
from game.i18n.language import languages
from game.screens.crash import Crash
from game.screens.dialogs import Question
from game.screens.game_over import GameOver
from game.screens.menu import Menu
from game.screens.play_scene import PlayScene
from game.screens.scene import Scene
from game.smoke.driver import Driver
from game.smoke.hands import Stuck
from game.store.database import Database
from game.store.settings import HAS_NEWS, MUTED, SMALLEST_WINDOW, Settings
from game.ui import clipboard
from game.ui.actions import Action
from tools.gestures import TEXTS, gesture

_WAYS_OUT = ("menu", "back", "close", "no", "pause", "done")
_LONGEST_WAY_OUT = 30
_WHOLE_GAME = 60  # Moves. A game that needs more is left to its clock.
_PAINTED = 0.02
_SIZES = (
    *(SMALLEST_WINDOW, (1280, 720), (1024, 768), (1366, 768), (2560, 1080), (1080, 1920)),
    *((1, 1), (7, 900), (1900, 12), (320, 200), (640, 1000)),  # From tiling window managers.
)
_PAUSES_MS = (0, 1, 8, 16, 16, 16, 40, 120, 300)
_JUMPS_MS = (600, 2_500, 4_900, 5_100, 60_000, 3_600_000)


class Failure(Exception):
    """The monkey has found a fault."""


class Monkey:
    """Sends random input through the whole game, and checks that nothing breaks."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.sent = 0
        self.launches = 0
        self.reached: set[type] = set()
        self.finished: Counter[str] = Counter()  # Games, by mode.
        self._begun: Counter[str] = Counter()
        self._folder = folder
        self._random = Random(seed)
        self._tried: Counter[tuple[type, Hashable]] = Counter()
        # The ways from the menu that are known, each True once it has been taken.
        self._ways: dict[tuple[str, ...], bool] = {(): False}
        self._signposts: set[tuple[type, Hashable]] = set()
        self._launch()

    def run(self, events: int, wandering: float = 8) -> None:
        weights: dict[Callable[[], object], float] = {
            self._explore: 30,
            self._flurry: 50,
            self._paste: 2,
            self._resize: 1,
            self._jump: 4,
            self._play_well: 2,
            self._play_a_mode: 2,
            self._wander: wandering,
            self._find_the_menu: 2,
            self._set_the_calendar: 0.3,
            self._close_the_window: 0.2,
            self._show_the_apology: 0.2,
            self._quit_while_locked_out: 0.2,
        }
        while self.sent < events:
            self._random.choices(list(weights), list(weights.values()))[0]()
            self._check_the_store()
            if not self.driver.services.stack.running:
                self.close()
                self._launch()

    def close(self) -> None:
        self.driver.close()

    def _launch(self) -> None:
        random = self._random
        mode = random.choice(MODES.names) if random.random() < 0.3 else None
        if not self.launches:  # The first launch is as after an upgrade.
            mode = None
            with closing(Database(self._folder, MODES)) as database:
                Settings(database).set(HAS_NEWS, True)
        request = LaunchOptions(
            folder=self._folder, mode=mode, deal=None, windowed=True, size=SMALLEST_WINDOW
        )
        self.driver = Driver(request, random.randrange(2**31), random.choice(languages()))
        self.driver.run_frame = self._frame
        self.driver.app.window._window.minimum_size = (1, 1)  # Not every window manager obeys it.
        self.launches += 1

    def _frame(self, events: list[pygame.Event]) -> None:
        app = self.driver.app
        self.sent += sum(
            event.type not in (pygame.WINDOWSIZECHANGED, pygame.KEYUP) for event in events
        )
        app.advance(events)
        if type(app.services.stack.top) not in self.reached or self._random.random() < _PAINTED:
            app.paint()
        self.reached.update(type(app.services.stack.top).__mro__)

    def _explore(self) -> None:
        """Clicks the control that has been clicked least, so that rare screens get their turn."""
        driver = self.driver
        driver.wait(self._random.choice(_PAUSES_MS))
        if choices := [(type(driver.scene), control.name) for control in driver.scene.controls.all]:
            choice = min(choices, key=lambda each: self._tried[each] * self._random.uniform(1, 2))
            self._tried[choice] += 1
            scene = driver.scene
            driver.click(choice[1])
            default = next((each for each in scene.controls.all if each.default), None)
            if default and driver.scene is scene and self._random.random() < 0.4:
                driver.click(default.name)  # To go ahead with what has just been chosen.

    def _wander(self) -> None:
        """Goes from the menu to a button that it has seen but not yet tried."""
        driver = self.driver
        way = next((way for way, taken in self._ways.items() if not taken), None)
        if way is None or not self._find_the_menu():
            return
        self._ways[way] = True
        with suppress(Stuck):  # What was on offer then may be gone.
            for name in way:
                driver.start(name)
            for control in [] if isinstance(driver.scene, PlayScene) else driver.scene.controls.all:
                signpost = type(driver.scene), control.name
                if isinstance(control.name, str) and signpost not in self._signposts:
                    self._signposts.add(signpost)
                    self._ways[*way, control.name] = False
            driver.start(*[each.name for each in driver.scene.controls.all if each.default][:1])
            if isinstance(driver.scene, Question):
                driver.start("yes")

    def _flurry(self) -> None:
        """Sends one frame with one or more random gestures."""
        gestures = range(self._random.choice((1, 1, 1, 2, 3, 8)))
        events = [event for _ in gestures for event in gesture(self.driver, self._random)]
        self.driver.send(*events, after=self._random.choice(_PAUSES_MS))

    def _paste(self) -> None:
        random, driver = self._random, self.driver
        text = random.choice(TEXTS)
        if driver.scene.takes_text and random.random() < 0.5:
            text = f"{text[:9]} {self._code_of(random.choice(MODES.names))} {random.choice(TEXTS)}"
        if random.random() < 0.8:  # Otherwise it is what the game copied, such as a challenge.
            clipboard.copy(text)
        driver.press(pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL)
        driver.press(pygame.K_RETURN, pygame.KSCAN_RETURN)

    def _code_of(self, name: str) -> str:
        mode, choice = MODES[name], self._random.choice
        today = self.driver.services.environment.today.toordinal()
        seeds = range(today - 30, today + 3) if mode.is_daily else mode.seeds
        # The usual option comes to an end soonest, so it is played until the mode has had one.
        option = choice(mode.options).name if self.finished[name] else mode.default_option
        return mode.code(option, choice(seeds))

    def _resize(self) -> None:
        random = self._random
        anyhow = random.randint(1, 1600), random.randint(1, 1000)
        self.sent += 1
        self.driver.resize(random.choice((anyhow, *_SIZES)))
        self.driver.app.paint()

    def _jump(self) -> None:
        self.driver.slept += self._random.choice((0, 0, 0, 5_000))
        self.driver.send(after=self._random.choice(_JUMPS_MS))

    def _set_the_calendar(self) -> None:
        self.driver.began += timedelta(days=self._random.choice((-4000, -1, 0.5, 1, 1, 4000)))

    def _close_the_window(self) -> None:
        self.driver.send(pygame.Event(pygame.QUIT))

    def _quit_while_locked_out(self) -> None:
        """Tries to quit while another program holds the file, and so meets the question on that."""
        services = self.driver.services
        with closing(sqlite3.connect(services.database.path)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            services.settings.toggle(MUTED)
            self._close_the_window()
            self._explore()
        services.database.try_again()
        self.driver.send()

    def _show_the_apology(self) -> None:
        """Opens the crash dialog, which no click leads to."""
        stack = self.driver.services.stack
        stack.top.leave()
        stack.scenes = [Crash(stack, self._folder / LOG_NAME)]
        self.driver.send()

    def _play_a_mode(self) -> None:
        """Starts a mode by its code and plays it out, preferring one that it has never finished."""
        driver = self.driver
        if not self._find_the_menu():
            return
        name = min(
            MODES.names, key=lambda each: self._begun[each] + (2 if self.finished[each] else 0)
        )
        self._begun[name] += 1
        clipboard.copy(self._code_of(name))
        driver.start("code", "paste", "play")
        self._play_well(_WHOLE_GAME)

    def _play_well(self, moves: int = 0) -> None:
        """Makes a few legal moves, or plays the rest of the game."""
        driver, scene, random = self.driver, self.driver.scene, self._random
        if not isinstance(scene, PlayScene) or (scene.session.state.over and not moves):
            return
        self._make_room()
        if Action.DESELECT in scene.actions():
            driver.right_click()
        for _ in range(moves or random.choice((1, 4, 12))):
            if driver.scene is not scene or scene.session.state.over:
                break
            with suppress(Stuck):  # The monkey may have left something over the cards.
                driver.move_any()
            driver.wait(random.choice(_PAUSES_MS))
        if moves and driver.scene is scene and not scene.session.state.over:
            driver.think(200_000)
        self.finished[scene.session.match.mode.name] += scene.session.state.over
        if scene.session.state.over and (moves or random.random() < 0.5):
            driver.settle()
            if driver.scene.controls.named("give-up"):  # A dead end waits for an undo.
                driver.start("give-up")
            if isinstance(driver.scene, GameOver):
                driver.wait(500)
                driver.start("review")  # Some of its buttons wait for a search.
            self._explore()

    def _find_the_menu(self) -> bool:
        """Goes back to the menu by mouse alone."""
        driver, way = self.driver, []
        self._make_room()
        driver.send(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
        for _ in range(_LONGEST_WAY_OUT):
            if isinstance(driver.scene, Menu) or not driver.services.stack.running:
                return driver.services.stack.running
            names = ("quit",) if isinstance(driver.scene, Crash) else _WAYS_OUT
            way.append(type(driver.scene).__name__)
            if name := next(filter(driver.scene.controls.named, names), None):
                driver.click(name)
            driver.wait(250)
        raise Failure(f"a dead end: {' > '.join(dict.fromkeys(way))}")

    def _make_room(self) -> None:
        """Enlarges the window if it is too small to click anything in."""
        if min(self.driver.app.viewport.size) < SMALLEST_WINDOW[1]:
            self.driver.resize(SMALLEST_WINDOW)

    def _check_the_store(self) -> None:
        services = self.driver.services
        if services.database.reports or not services.database.saving:
            raise Failure(f"trouble in the store: {services.database.reports}")
        if isinstance(scene := services.stack.top, PlayScene) and self._random.random() < 0.1:
            game = scene.session.game
            stored = services.games.load(game.id or 0)
            if stored is None or stored.match.log != game.match.log:
                raise Failure(f"game {game.id} is not stored as it was played")


def scene_classes(base: type = Scene) -> set[type]:
    found: set[type] = set() if inspect.isabstract(base) else {base}
    subclasses: list[type] = base.__subclasses__()
    own = [each for each in subclasses if each.__module__.startswith("game.")]
    return found.union(*map(scene_classes, own))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # A real one would share the desktop's clipboard.
    with (
        tempfile.TemporaryDirectory(prefix="threefold-") as folder,
        closing(Monkey(Path(folder), options.seed)) as monkey,
    ):
        try:
            monkey.run(options.events)
            # It may run up to three times as long, until it has met every screen and mode.
            while monkey.sent < 3 * options.events and not (
                scene_classes() <= monkey.reached
                and all(monkey.finished[name] for name in MODES.names)
            ):
                # Some screens lie at the end of a way from the menu, and some after a game.
                monkey.run(monkey.sent + 200, wandering=200)
                monkey.run(monkey.sent + 200, wandering=0)
            if missed := sorted(each.__name__ for each in scene_classes() - monkey.reached):
                raise Failure(f"never reached: {', '.join(missed)}")
            if missed := [name for name in MODES.names if not monkey.finished[name]]:
                raise Failure(f"never played to the end: {', '.join(missed)}")
        except Exception:
            where = f"event {monkey.sent} of seed {options.seed}"
            print(f"{traceback.format_exc()}The monkey failed at {where}.", file=sys.stderr)
            return 1
    games = f"{monkey.finished.total()} games finished in {len(monkey.finished)} modes"
    print(
        f"{monkey.sent} events, {monkey.launches} launches, {len(scene_classes())} scenes, {games}."
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
