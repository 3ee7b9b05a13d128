"""The fixed texts of the guest's page, in any language that we have."""

from game.i18n.language import N_, words_in
from game.triples.live.evening import LIVE_ANIMALS
from game.triples.live.mode import LIVE_VARIANTS

_TEXTS = {
    "yourName": N_("Your name"),
    "chooseAnimal": N_("Choose an animal"),
    "key": N_("Key, from the big screen"),
    "join": N_("Join"),
    "start": N_("Start"),
    "playAgain": N_("Play again"),
    "letters": N_("Colour letters"),
    "you": N_("You"),
    "wrongKey": N_("That is not this table’s key. It is on the big screen."),
    "badName": N_("A name needs 1 to 16 characters."),
    "full": N_("All eight seats are taken."),
    "busy": N_("Too many tries. Wait a moment, and try again."),
    "gone": N_("You have no seat at this table any more."),
    "offline": N_(
        "The table can’t be reached. Check your Wi-Fi, or ask if the host has closed it."
    ),
    "closed": N_("The host has closed the table. Thanks for playing!"),
}


def page_texts(language: str) -> dict[str, object]:
    words = words_in(language)
    return {
        "language": language.replace("_", "-"),
        "texts": {name: words.gettext(text) for name, text in _TEXTS.items()},
        "animals": {name: words.gettext(text) for name, text in LIVE_ANIMALS.items()},
        "variants": {name: words.gettext(each.title) for name, each in LIVE_VARIANTS.items()},
    }
