"""The benchmark: every target beside its measured figure. docs/performance.md has the method."""

import argparse
import os
import shutil
import subprocess
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from tools.bench import (
    coach,
    dealers,
    endgame,
    executable,
    export,
    frames,
    history,
    journey,
    live,
    medals,
    process,
    progress,
    repair,
    rivals,
    solver,
    stars,
    waiting,
)

PARTS = {
    "groups": dealers.groups,
    "endgame": endgame.endgame,
    "endgame-wait": waiting.endgame_deals,
    "workbench": endgame.workbench,
    "medals": medals.medals,
    "stars": stars.timed_games,
    "layouts": stars.layouts,
    "voyage": stars.voyage,
    "voyage-wait": waiting.voyage_deals,
    "par": stars.par,
    "stars-solver": solver.stars_solver,
    "blind-spots": coach.blind_spots,
    "progress": progress.trends,
    "rivals": rivals.rivals,
    "journey": journey.curve,
    "frames": frames.frames,
    "first": waiting.first_deal_and_take,
    "entering": frames.entering,
    "executable": executable.executable,
    "history": history.history,
    "repair": repair.repair,
    "idle": process.idle,
    "memory": process.memory,
    "export": export.memory,
    "live": live.live,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"default: all of {', '.join(PARTS)}")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        return _under_xvfb(names)
    missed = 0
    for name in names:
        if name in ("memory", "export", "live") and not sys.platform.startswith("linux"):
            print(f"The part called {name} needs Linux.")
            continue
        for figure in PARTS[name]():
            print(figure, flush=True)
            missed += figure.missed
    print(f"{missed} targets missed." if missed else "Every target is met.")
    return int(missed > 0)


def _under_xvfb(names: list[str]) -> int:
    if not shutil.which("xvfb-run"):
        raise SystemExit("The benchmark needs a display, or xvfb-run (apt-get install xvfb xauth).")
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24 -noreset"]
    return subprocess.call([*screen, sys.executable, "-m", "tools.bench", *names])


if __name__ == "__main__":
    raise SystemExit(main())
