"""Names as the screen shows them. Where the font can't draw a name, an animal stands in for it."""

from game.art.text import can_draw
from game.engine.challenge import Challenge
from game.engine.standing import animal_name
from game.i18n.language import _
from game.i18n.phrase import Phrase
from game.store.players import Player, Players


def shown_name(players: Players, player: Player) -> str:
    """A player's name, or their animal's. A number tells apart two who would look the same."""
    if can_draw(player.name):
        return player.name
    animal = animal_name(player.animal)
    for other in players.all:
        looks_the_same = other.animal == player.animal and not can_draw(other.name)
        if other.id != player.id and (looks_the_same or other.name == animal):
            return f"{animal} {player.id}"
    return animal


def challenger_name(players: Players, challenge: Challenge) -> str:
    """What to call a ghost. A sender who has the player's own name is marked as the challenger."""
    if not challenge.name:
        return Phrase(_("your best"))
    name = challenge.name
    if not can_draw(name):
        name = animal_name(challenge.animal) if challenge.animal else _("A friend")
    if name.casefold() == shown_name(players, players.current).casefold():
        return _("{name} (challenger)").format(name=name)
    return name
