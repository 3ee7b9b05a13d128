"""The stored samples. Once released, one is never made again: it stands for players' files."""

import shutil
from pathlib import Path

from game.store.files import FILE_NAME

SAMPLE = Path(__file__).parent / "samples" / "version-1.sqlite3"
SECOND_SAMPLE = SAMPLE.with_stem("version-2")
SECOND_FACTS = SECOND_SAMPLE.with_suffix(".jsonl")  # A line for each of its games.
THIRD_SAMPLE = SAMPLE.with_stem("version-3")
THIRD_FACTS = THIRD_SAMPLE.with_suffix(".jsonl")


def copy_sample(folder, sample=SAMPLE):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(sample, folder / FILE_NAME)


def facts_of(game):
    match = game.match
    return {
        "id": game.id,
        "player": game.player,
        "mode": match.mode.name,
        "option": match.option,
        "code": match.code,
        "over": match.state.over,
        "moves": len(match.log),
        "result": match.state.result(),
        "table": match.mode.bot_fields(match.option, match.state)["table"],
        "helped": game.helped,
        # Version 2 listed only the help that was no move.
        "aids": sorted(match.help - {entry.move.split()[0] for entry in match.log}),
        "notes": game.notes,
    }
