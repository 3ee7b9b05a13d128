"""The command line. Only opening a window imports pygame, so `bot` and `export` run without it."""

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.catalog import MODES
from game.engine.code_errors import why_refused
from game.engine.codes import BadCode
from game.engine.registry import SharedDeal
from game.i18n.language import first_known, languages
from game.paths import default_data_dir
from game.store.settings import LARGEST_WINDOW, SMALLEST_WINDOW

# The errors for a closed pipe. Windows gives the second.
_READER_GONE = (errno.EPIPE, errno.EINVAL)


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    options = _parse(arguments)
    folder = options.data_dir or default_data_dir()
    try:
        if options.command:
            return _run_command(options.command, folder)
        return _open_window(options, folder)
    except KeyboardInterrupt:
        return 130


def _run_command(command: str, folder: Path) -> int:
    from game.bot import serve
    from game.store.export import export

    try:
        if command == "export":
            return export(folder, MODES)
        serve(sys.stdin.buffer, sys.stdout.buffer)
    except OSError as error:
        # Python would otherwise complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _READER_GONE:
            print(f"threefold: {command} can't go on: {error}", file=sys.stderr)
            return 1
    return 0


def _open_window(options: argparse.Namespace, folder: Path) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app.launch import LaunchOptions, launch
    from game.listen import Listen

    windowed = options.windowed or options.size is not None
    request = LaunchOptions(
        folder=folder,
        mode=options.mode,
        deal=options.deal,
        windowed=windowed,
        size=options.size,
        host=options.host,
        listen=options.listen and Listen(*options.listen),
        language=options.language,
    )
    if options.smoke:
        from game.smoke.run import smoke

        return launch(request, smoke)
    return launch(request)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="threefold",
        description="A card arcade: Triples, Groups, Triple Stars and Mega Stars.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "command",
        nargs="?",
        choices=("export", "bot"),
        help="export prints the stored games as JSON; bot plays by JSON lines on standard input "
        "and output; with neither, the game opens",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument(
        "--mode", type=_mode, help="start this game, by its name in the bot protocol"
    )
    start.add_argument(
        "--deal", type=_deal, metavar="CODE", help="start the game of a code or a challenge"
    )
    start.add_argument(
        "--host", action="store_true", help="open a live table, and print its address"
    )
    add("--listen", type=_listen, metavar="ADDRESS[:PORT]", help="with --host, listen only there")
    add("--language", type=_language, metavar="CODE", help="use this language, for this run")
    add("--windowed", action="store_true", help="play in a window, for this run")
    add("--size", type=window_size, metavar="WxH", help="a window of this size, such as 1280x720")
    add("--data-dir", type=_folder, metavar="DIR", help="keep everything stored in DIR")
    add("--smoke", action="store_true", help="check every scene, game and asset, then exit")
    add("--version", action="version", version=f"Threefold {__version__}")
    options = parser.parse_args(arguments)
    for flag in ("mode", "deal", "host", "windowed", "size", "language", "smoke"):
        if options.command and getattr(options, flag):
            parser.error(f"--{flag} does not go with {options.command}, which opens no window")
    if options.listen and not options.host:
        parser.error("--listen goes only with --host")
    return options


def _mode(name: str) -> str:
    try:
        return MODES[name].name
    except KeyError:
        games = ", ".join(MODES.names)
        raise argparse.ArgumentTypeError(f"{name!r} is not a game; choose from {games}") from None


def _deal(text: str) -> SharedDeal:
    try:
        return MODES.shared_deal(text)
    except BadCode as error:
        raise argparse.ArgumentTypeError(f"{text[:80]!r}: {why_refused(error)}") from None


def _language(code: str) -> str:
    if language := first_known([code]):
        return language
    raise argparse.ArgumentTypeError(f"{code!r} is not one of {', '.join(languages())}")


def _listen(text: str) -> tuple[str, int | None]:
    from ipaddress import IPv4Address

    address, colon, port = text.strip().partition(":")
    try:
        parsed = IPv4Address(address)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as 192.168.0.7:8081"
        ) from None
    if parsed.is_unspecified or parsed.is_multicast:
        raise argparse.ArgumentTypeError(f"{address} is not one address of this computer")
    if colon and not (re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16):
        raise argparse.ArgumentTypeError(f"{port!r} is not a port from 0 to 65535")
    return address, int(port) if colon else None


def window_size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = map(int, found.groups())
    (narrowest, lowest), (widest, tallest) = SMALLEST_WINDOW, LARGEST_WINDOW
    if not (narrowest <= width <= widest and lowest <= height <= tallest):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not between {narrowest}x{lowest} and {widest}x{tallest}"
        )
    return width, height


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def _prepare_streams() -> None:
    """Makes printing safe.

    A double-clicked executable has no streams, and a console may lack characters.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
