"""The puzzles of the day. Each card game has one."""

from collections.abc import Sequence

from game.engine.mode import Mode
from game.engine.state import State
from game.game_list import from_each_card_game

MODES: Sequence[Mode[State]] = from_each_card_game("game.daily", "DAILY")
