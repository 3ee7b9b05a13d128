"""Puts a rebuilt file in the place of a damaged one, which is kept under another name."""

from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.engine.registry import ModeRegistry
from game.store import files
from game.store.rebuild import Losses, rebuild

_COMPANIONS = ("-wal", "-journal", "-shm")


class Repair(NamedTuple):
    """What a repair did."""

    losses: Losses
    kept_as: Path | None  # Where the damaged file is now, if there was one.


def repaired_file(path: Path) -> Path:
    """Where a rebuilt file waits until it is in place."""
    return path.with_stem(f"{path.stem}-repaired")


def repair(path: Path, folder: Path, modes: ModeRegistry) -> Repair:
    """Nothing is moved until the new file is whole, so a kill or a full disk costs nothing.

    Call it with the repair lock held. If it raises, it can be called again later.
    """
    repaired = repaired_file(path)
    if repaired.exists() and not path.exists():
        # An earlier repair stopped halfway through its renames, and what it lost is not known.
        losses = Losses(was_readable=True, may_be_more=True)
    else:
        with files.draft_of(path) as draft:
            with closing(files.connect_to_draft(draft)) as db:
                losses = rebuild(path, folder, modes, db)
            files.sync(draft)
            files.rename(draft, repaired)
    return Repair(losses, kept_as=_put_in_place(repaired, path))


def _put_in_place(repaired: Path, path: Path) -> Path | None:
    """Returns the damaged file's new name. If a rename is refused, the earlier ones are undone."""
    aside = _unused_name(path) if files.has_content(path) else None
    moved: list[tuple[Path, Path]] = []
    try:
        # The file goes first, since without its log it would look like a whole, older file.
        for suffix in ("", *_COMPANIONS):
            source = files.beside(path, suffix)
            if aside and source.exists():
                files.rename(source, files.beside(aside, suffix))
                moved.append((source, files.beside(aside, suffix)))
            elif suffix:
                source.unlink(missing_ok=True)
        files.rename(repaired, path)
    except OSError:
        with suppress(OSError):
            for source, target in reversed(moved):
                files.rename(target, source)
        raise
    return aside


def _unused_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(name for name in names if not (name.exists() or files.has_log(name)))
