"""How each mode presents itself on the shared screens. A new game adds its profile here."""

from typing import Any

from game.daily.view.lineup import DailyProfile, TrainProfile
from game.groups.view.lineup import GroupsProfile
from game.screens.presentation import GameProfile, Profile
from game.stars.view.lineup import MegaStarsProfile, TripleStarsProfile
from game.triples.view.lineup import TriplesProfile

GAME_PROFILES: tuple[GameProfile[Any], ...] = (
    TriplesProfile(),
    GroupsProfile(),
    TripleStarsProfile(),
    MegaStarsProfile(),
)
DRILL_PROFILES: tuple[Profile[Any], ...] = (DailyProfile(), TrainProfile())
