"""Ways into the day's puzzles."""

from game.catalog import MODES


def open_puzzle(game, name="daily", *days):
    """From the menu, by way of these clicks in the calendar."""
    game.start("daily", *days, name)
    return game


def solve(game, name="daily", *days, ms_a_move=1_000):
    open_puzzle(game, name, *days)
    if game.session.match.mode.is_solvable:
        game.solve(ms_a_move)
    game.finish(lambda: ms_a_move)
    return game


def enter_code(game, days_ahead=0):
    game.click("code")
    game.type(MODES["daily"].code("", game.services.environment.today.toordinal() + days_ahead))
    game.start("play")
    return game


def leave(game):
    game.click("pause", "menu")
    return game
