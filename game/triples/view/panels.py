"""The panels of Triples, Duel and Train."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.art.animals import animal
from game.cards.pack import PACK
from game.cards.view.pictures import card_row
from game.cards.view.style import style_of
from game.screens.game_panel import Choice, GamePanel
from game.screens.presentation import Presentation, Switch
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.game_rows import Game
from game.store.settings import Setting
from game.triples.history import duel_record, next_rival, stored_blind_spot
from game.triples.kinds import KINDS
from game.triples.rivals import RIVALS
from game.triples.view.hunting import TAKE_AT_ONCE
from game.triples.view.pictures import badge, sample
from game.triples.view.seats import GUESTS, Seating
from game.triples.words import ABOUT, blind_spot_sentence, weakness
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.words import formats
from game.words.language import N_, _

LAST_VARIANT = Setting("triples_variant", "")
AT_ONCE_SWITCH = Switch(
    TAKE_AT_ONCE, N_("Take at once"), N_("A triple is taken without a further click.")
)

_KIND_EXAMPLES = {
    "differ1": "1001 1101 1201",
    "differ2": "0100 1101 2102",
    "differ3": "0200 1211 2222",
    "differ4": "0000 1111 2222",
    "number": "0002 1002 2002",
    "colour": "1000 1100 1200",
    "filling": "1202 1212 1222",
    "form": "1100 1101 1102",
}


def triples_panel(variants: Mapping[str, Presentation[Any]], shell: Shell) -> Scene:
    choices = [
        Choice(
            name,
            shown,
            "",
            _(shown.mode.title),
            partial(badge, shown.mode),
            _(ABOUT[name].line),
            switches=[AT_ONCE_SWITCH] if sample(shown.mode).rules.grows else [],
        )
        for name, shown in variants.items()
    ]

    def remember(choice: Choice) -> None:
        shell.settings.set(LAST_VARIANT, choice.name)

    return GamePanel(shell, _("Triples"), choices, shell.settings[LAST_VARIANT], remember)


def duel_panel(shown: Presentation[Any], shell: Shell) -> Scene:
    choices, suggested = [], next_rival(shell.records)
    for option in shown.mode.options:
        name, label = option.name, shown.mode.label(option.name)
        if rival := RIVALS.get(name):
            won, lost = duel_record(shell.records, name)
            record = _("{won} won, {lost} lost").format(won=won, lost=lost)
            pace = _("Needs about {time} a triple.").format(
                time=formats.seconds(1000 * rival.seconds, 0)
            )
            note = record if won or lost else _("Next to beat") if name == suggested else " "
            line, picture = f"{pace} {weakness(rival)}", partial(_heads, [name])
            choices.append(Choice(name, shown, name, label, picture, line, note))
        else:
            line = _("At this computer, with a key each. The first to press theirs may pick.")
            seat, guests = partial(_seat, shell, int(name)), partial(_heads, GUESTS[: int(name)])
            choices.append(Choice(name, shown, name, label, guests, line, start=seat))
    return GamePanel(shell, _("Duel"), choices, suggested)


def train_panel(shown: Presentation[Any], shell: Shell) -> Scene:
    """The player's blind spot is chosen for them, once it has been worked out."""
    line = _("Ten tables with one triple each. Choose the kind to look for.")
    choices = [
        Choice(kind, shown, kind, shown.mode.label(kind), partial(_kind, kind), line)
        for kind in KINDS
    ]
    panel = GamePanel(shell, _("Train"), choices, "differ4")

    def suggest(weak: str | None) -> None:
        if weak:
            panel.choices = [
                each._replace(line=blind_spot_sentence(KINDS[weak])) for each in choices
            ]
            panel.choose(panel.chosen.name if panel.chosen_by_hand else weak)

    panel.time.think(stored_blind_spot(shell.games, shell.records), suggest)
    return panel


def _seat(shell: Shell, count: int, replacing: Game[Any] | None) -> None:
    shell.stack.push(Seating(shell, count, replacing))


def _heads(names: Sequence[str], canvas: Canvas, box: Box) -> None:
    for cell, name in zip(box.grid(len(names), 1, 0, 1), names, strict=True):
        canvas.picture(animal, cell, name)


def _kind(kind: str, canvas: Canvas, box: Box) -> None:
    card_row(canvas, box, PACK.read(_KIND_EXAMPLES[kind]), style_of(canvas.settings))
