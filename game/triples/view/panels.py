"""The panels from which Triples, Duel and Train are started."""

from collections.abc import Sequence
from functools import partial

from game.art.animals import animal
from game.cards.pack import PACK
from game.cards.view.pictures import card_row
from game.cards.view.style import style_of
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import N_, _
from game.screens.game_panel import GamePanel, PanelChoice
from game.screens.plugin import SettingSwitch
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.store.settings import Setting
from game.triples.duel import GUESTS
from game.triples.history import duel_record, next_rival, stored_blind_spot
from game.triples.kinds import KINDS
from game.triples.modes import DUEL, TRAIN
from game.triples.rivals import FASTEST_RIVAL, RIVALS
from game.triples.texts import blind_spot_sentence, weakness
from game.triples.variants import TRIPLES, VARIANTS
from game.triples.view.mode_views import DUEL_VIEW, TRAIN_VIEW, VARIANT_VIEWS
from game.triples.view.picking import TAKE_AT_ONCE
from game.triples.view.pictures import badge
from game.triples.view.seats import SeatingScene
from game.ui.canvas import Canvas
from game.ui.geometry import Box

LAST_VARIANT = Setting("triples_variant", "")
AT_ONCE_SWITCH = SettingSwitch(
    TAKE_AT_ONCE, N_("Take at once"), N_("A triple is taken as soon as its third card is picked.")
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


def triples_panel(services: Services) -> Scene:
    choices = [
        PanelChoice(
            name=mode.name,
            mode_view=VARIANT_VIEWS[mode.name],
            option="",
            label=_(mode.title),
            picture=partial(badge, mode),
            line=_(mode.texts.summary),
            switches=[AT_ONCE_SWITCH] if mode is TRIPLES else [],
        )
        for mode in VARIANTS
    ]

    def remember(choice: PanelChoice) -> None:
        services.settings.set(LAST_VARIANT, choice.name)

    return GamePanel(
        services=services,
        title=_("Triples"),
        choices=choices,
        chosen=services.settings[LAST_VARIANT],
        remember=remember,
    )


def duel_panel(services: Services) -> Scene:
    choices, suggested = [], next_rival(services.records)
    for option in DUEL.options:
        name, label = option.name, DUEL.label(option.name)
        if rival := RIVALS.get(name):
            won, lost = duel_record(services.records, name)
            record = _("{won} won, {lost} lost").format(won=won, lost=lost)
            pace = _("Needs about {time} a triple.").format(
                time=formats.seconds(1000 * rival.seconds, 0)
            )
            note = record if won or lost else _("Next to beat") if name == suggested else " "
            line, picture = f"{pace} {weakness(rival)}", partial(_view_animals, [name])
            choices.append(
                PanelChoice(
                    name=name,
                    mode_view=DUEL_VIEW,
                    option=name,
                    label=label,
                    picture=picture,
                    line=line,
                    note=note,
                )
            )
        else:
            line = _("At this computer. The first to claim the table may pick.")
            seat, guests = (
                partial(_open_seating, services, int(name)),
                partial(_view_animals, GUESTS[: int(name)]),
            )
            choices.append(
                PanelChoice(
                    name=name,
                    mode_view=DUEL_VIEW,
                    option=name,
                    label=label,
                    picture=guests,
                    line=line,
                    start=seat,
                )
            )
    return GamePanel(services, _("Duel"), choices, suggested or FASTEST_RIVAL)


def train_panel(services: Services) -> Scene:
    """The panel of Train.

    It chooses the player's blind spot for them, once that has been worked out.
    """
    line = _("Ten tables with one triple each. Choose the kind to look for.")
    choices = [
        PanelChoice(
            name=kind,
            mode_view=TRAIN_VIEW,
            option=kind,
            label=TRAIN.label(kind),
            picture=partial(_view_kind, kind),
            line=line,
        )
        for kind in KINDS
    ]
    panel = GamePanel(services, _("Train"), choices, "differ4")

    def suggest(weak: str | None) -> None:
        if weak:
            panel.choices = [
                each._replace(line=blind_spot_sentence(KINDS[weak])) for each in choices
            ]
            panel.choose(panel.chosen.name if panel.chosen_by_hand else weak)

    panel.time.start_job(stored_blind_spot(services.games, services.records), suggest)
    return panel


def _open_seating(services: Services, count: int, replacing: Game[State] | None) -> None:
    services.stack.push(SeatingScene(services, count, replacing))


def _view_animals(names: Sequence[str], canvas: Canvas, box: Box) -> None:
    for cell, name in zip(box.grid(len(names), 1, 0, 1), names, strict=True):
        canvas.picture(animal, cell, name)


def _view_kind(kind: str, canvas: Canvas, box: Box) -> None:
    card_row(canvas, box, PACK.read(_KIND_EXAMPLES[kind]), style_of(canvas.settings))
