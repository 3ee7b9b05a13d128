"""Players without a window, for processes of their own.

python -m tests.faults.saver FOLDER PACE_MS MOVES
"""

import json
import random
import sys
from itertools import count
from pathlib import Path

from game.groups.modes import GROUPS
from tests.support.store import KINDS, Store


def play_on(folder, seed, first_kind, pipe):
    """Plays as fast as it can, and sends each move once it is saved."""
    rng = random.Random(seed)
    pipe.send("ready")
    with Store(folder) as store:
        for turn in count(first_kind):
            mode, option = KINDS[turn % len(KINDS)]
            game = store.games.unfinished(mode, option)
            game = game or store.begin(mode, option, rng.choice(mode.seeds[:100_000]))
            while not game.match.state.over:
                store.play(game, pace_ms=rng.randrange(1, 1_000))
                assert not store.database.reports, store.troubles
                if log := game.match.log:
                    at, move, _ = log[-1]
                    pipe.send({"game": game.id, "number": len(log) - 1, "at": at, "move": move})
            store.database.checkpoint()


def share_a_game(folder, pace_ms, moves):
    """Waits for a line before it opens the store, and for another before it moves."""
    _say(ready=True)
    input()
    with Store(folder) as store:
        game = store.games.unfinished(GROUPS) or store.begin(GROUPS, "classic")
        _say(ready=True)
        input()
        for _ in range(moves):
            game.match.play("hint", game.match.state.now + pace_ms)
            store.games.save(game)
    _say(times=[entry.at for entry in game.match.log], troubles=[t.name for t in store.troubles])


def _say(**facts):
    print(json.dumps(facts), flush=True)


if __name__ == "__main__":
    share_a_game(Path(sys.argv[1]), *map(int, sys.argv[2:]))
