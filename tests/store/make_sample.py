"""Makes the sample of version 2, and notes what its games were before they were stored.

python -m tests.store.make_sample
"""

import json
import shutil
import tempfile
from pathlib import Path

from game.cards.view.style import COLOUR_CUE
from game.catalog import MODES
from game.engine.challenge import ghost_of
from game.groups.modes import GROUPS
from game.screens.launcher import CHALLENGE
from game.store.files import FILE_NAME
from game.store.schema import VERSION
from game.store.settings import MUSIC_VOLUME, SEEN
from tests.store.keeping import TODAY, Store
from tests.store.sample import SECOND_FACTS, SECOND_SAMPLE, facts_of


def play(store):
    """Zoë has a finished and an unfinished game of every mode, and the first player has a few."""
    store.settings.set(MUSIC_VOLUME, 2)
    store.settings.set(COLOUR_CUE, True)
    store.settings.add(SEEN, "lesson")
    yield (first := store.clear(seed=1, pace_ms=4_000))
    yield store.begin(seed=2, moves=2)
    aided = store.begin(GROUPS, "hard", seed=3)
    aided.aids |= {"counts", "shades"}
    yield store.finish(aided)

    store.join("Zoë")
    store.settings.add(SEEN, "lesson", "triples")
    notes = {CHALLENGE: str(ghost_of(first.match, "Player 1"))}
    yield store.play(store.games.begin(first.match.again(), fresh=False, notes=notes))
    for mode in MODES:
        seed = TODAY if mode.dated else 10
        yield store.finish(store.begin(mode, mode.default_option, seed), pace_ms=2_500)
        yield store.begin(mode, mode.options[-1].name, seed - 1, moves=2)


if __name__ == "__main__":
    if VERSION != 2:
        raise SystemExit("The format has moved on, and the sample of version 2 must stay as it is.")
    with tempfile.TemporaryDirectory() as folder:
        with Store(Path(folder)) as store:
            lines = [json.dumps(facts_of(game)) + "\n" for game in play(store)]
        shutil.copyfile(Path(folder, FILE_NAME), SECOND_SAMPLE)
    SECOND_FACTS.write_text("".join(lines), "utf-8")
    print(f"{SECOND_SAMPLE} holds {len(lines)} games.")
