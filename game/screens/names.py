"""Names as the screen shows them. Where the font can't draw a name, an animal stands in for it."""

from game.art.text import can_draw
from game.engine.challenge import Challenge
from game.engine.standing import animal_name
from game.i18n.language import _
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


def challenger_name(challenge: Challenge) -> str:
    """The name of a challenge's sender. It is empty for the player's own ghost."""
    if can_draw(challenge.name):
        return challenge.name
    return animal_name(challenge.animal) if challenge.animal else _("A friend")
