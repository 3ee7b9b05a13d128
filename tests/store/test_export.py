"""What another program can do with an export."""

import json

from tests.faults.processes import json_lines, threefold
from tests.support.store import KINDS, TODAY, Store, exported


def test_the_moves_and_then_the_clock_replay_a_game_of_any_mode(tmp_path):
    with Store(tmp_path) as store:
        games = [store.begin(mode, option, TODAY, moves=2) for mode, option in KINDS]
        games += [store.begin(mode, option, TODAY + 1, moves=60) for mode, option in KINDS]
        for game in games:
            game.match.wait(game.match.state.now + 12_345)
            store.games.save(game)
    scripts = [
        [{"deal": game["deal"]}, *game["moves"], {"at": game["clock_ms"]}]
        for game in exported(tmp_path)
    ]
    lines = "".join(json.dumps(line) + "\n" for script in scripts for line in script)
    replies = iter(json_lines(threefold("bot", given=lines.encode())[1]))
    for game, script in zip(games, scripts, strict=True):
        answers, match = [next(replies) for _ in script], game.match
        assert not [answer for answer in answers if "error" in answer]
        last = answers[-1].get("state", answers[-1])
        assert (
            last.items()
            >= {
                "over": match.state.over,
                **match.mode.bot_fields(match.option, match.state),
            }.items()
        )
