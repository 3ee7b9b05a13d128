"""Renders every scene to PNG, at a given size and language."""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.app.launch import LaunchOptions
from game.cli import window_size
from game.i18n.language import languages
from game.smoke.driver import Driver
from game.smoke.tour import tour


def render(folder: Path, size: tuple[int, int], language: str) -> list[Path]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    with tempfile.TemporaryDirectory() as data:
        request = LaunchOptions(Path(data), windowed=True, size=size)
        with closing(Driver(request, language=language)) as driver:
            driver.run_frame = driver.app.advance
            for name in tour(driver):
                driver.app.paint()
                paths.append(folder / f"{name}.png")
                pygame.image.save(driver.app.window.surface, paths[-1])
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=window_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument("--language", choices=languages(), default="en")
    parser.add_argument("--out", type=Path, help="default: build/screenshots/SIZE-LANGUAGE")
    options = parser.parse_args()
    width, height = options.size
    folder = options.out or Path("build", "screenshots", f"{width}x{height}-{options.language}")
    print(f"{len(render(folder, options.size, options.language))} screens are in {folder}")


if __name__ == "__main__":
    main()
