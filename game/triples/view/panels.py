"""The panels from which Triples, Duel and Train are started."""

from collections.abc import Sequence
from functools import partial

from game.art.animals import animal
from game.art.theme import Height, Tone
from game.cards.pack import PACK
from game.cards.view.pictures import card_row
from game.cards.view.style import style_of
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.game_panel import GamePanel, PanelChoice
from game.screens.plugin import SettingSwitch
from game.screens.scene import Scene
from game.screens.services import Services
from game.store.game_rows import Game
from game.store.settings import Setting
from game.triples.drills import SLOWEST
from game.triples.duel import FIRST_TO, GUESTS, duel_option, opponent_in
from game.triples.history import duel_record, next_rival, stored_blind_spot
from game.triples.kinds import KINDS
from game.triples.live.evening import LIVE_ANIMALS
from game.triples.live.mode import LIVE
from game.triples.modes import DUEL, TRAIN
from game.triples.rivals import FASTEST_RIVAL, RIVALS
from game.triples.texts import blind_spot_sentence, weakness
from game.triples.third_card import THIRD_CARD
from game.triples.variants import TRIPLES, VARIANTS, Variant
from game.triples.view.live.mode_view import LIVE_VIEW
from game.triples.view.live.opening import play_with_phones
from game.triples.view.mode_views import DUEL_VIEW, TRAIN_VIEW, VARIANT_VIEWS
from game.triples.view.pictures import KIND_EXAMPLES, badge
from game.triples.view.progress import progress_button
from game.triples.view.seats import SeatingScene
from game.triples.view.settings import HIDE_CLOCK_SWITCH, QUICK_SWITCH, SHORT_DUEL
from game.triples.view.slowest_tables import start_slowest_tables
from game.triples.view.third_card import THIRD_CARD_VIEW
from game.ui.buttons import Button, button_row
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import icon_drawing

LAST_VARIANT = Setting("triples_variant", "")


def triples_panel(services: Services) -> Scene:
    choices = [
        PanelChoice(
            name=mode.name,
            mode_view=VARIANT_VIEWS[mode.name],
            option="",
            label=_(mode.title),
            picture=partial(badge, mode),
            line=_(mode.texts.summary),
            switches=_switches_of(mode),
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


def _switches_of(mode: Variant) -> list[SettingSwitch]:
    if mode.rules.countdown:
        return []
    return [QUICK_SWITCH, HIDE_CLOCK_SWITCH] if mode is TRIPLES else [HIDE_CLOCK_SWITCH]


def duel_panel(services: Services) -> Scene:
    chosen = next_rival(services.records) or FASTEST_RIVAL
    return GamePanel(services, _("Duel"), _duel_choices(services), chosen)


def _duel_choices(services: Services) -> list[PanelChoice]:
    choices, suggested = [], next_rival(services.records)
    for name in dict.fromkeys(opponent_in(option.name) for option in DUEL.options):
        choice = PanelChoice(
            name=name,
            mode_view=DUEL_VIEW,
            option=duel_option(name, is_short=services.settings[SHORT_DUEL]),
            label=DUEL.label(name),
            picture=partial(_view_animals, [name] if name in RIVALS else GUESTS[: int(name)]),
            line=_("At this computer. The first to claim the table may pick."),
            extra=partial(_view_lengths, services),
        )
        if rival := RIVALS.get(name):
            won, lost = duel_record(services.records, name)
            record = _("{won} won, {lost} lost").format(won=won, lost=lost)
            pace = _("Needs about {time} a triple.").format(
                time=formats.seconds(1000 * rival.seconds, 0)
            )
            note = record if won or lost else _("Next to beat") if name == suggested else " "
            choices.append(choice._replace(line=f"{pace} {weakness(rival)}", note=note))
        else:
            choices.append(choice._replace(start=partial(_open_seating, services, int(name))))
    open_table = partial(play_with_phones, services)
    phones = PanelChoice(
        name="phones",
        mode_view=LIVE_VIEW,
        option=LIVE.default_option,
        label=_("Play with phones"),
        picture=icon_drawing("phone", Tone.GOLD),
        line=_("Up to eight friends scan a code, and play in their phones’ browsers."),
        extra=_view_live_animals,
        onward=Button("open", _("Open the table"), open_table, "play", primary=True),
    )
    return [*choices, phones]


def _view_live_animals(canvas: Canvas, box: Box) -> None:
    heads = box.middle(box.h * len(LIVE_ANIMALS)).columns(len(LIVE_ANIMALS))
    for cell, name in zip(heads, LIVE_ANIMALS, strict=True):
        canvas.picture(animal, cell.square(), name)


def _view_lengths(services: Services, canvas: Canvas, box: Box) -> None:
    def choose(is_short: bool) -> None:
        services.settings.set(SHORT_DUEL, is_short)
        if isinstance(panel := services.stack.top, GamePanel):
            panel.choices = _duel_choices(services)
            panel.choose(panel.chosen.name)

    tabs(
        canvas,
        box.middle(760, Height.TAB),
        name="short",
        choices=[
            (True, _("First to {count}").format(count=FIRST_TO)),
            (False, _("The whole deck")),
        ],
        chosen=services.settings[SHORT_DUEL],
        choose=choose,
    )


def train_panel(services: Services) -> Scene:
    """The panel of Train.

    It chooses the player's blind spot for them, once that has been worked out.
    """
    line = _("Ten tables with one triple each. Choose the kind to look for.")
    link = partial(_view_progress_button, services)
    choices = [
        PanelChoice(
            name=kind,
            mode_view=TRAIN_VIEW,
            option=kind,
            label=TRAIN.label(kind),
            picture=partial(_view_kind, kind),
            line=line,
            extra=link,
        )
        for kind in KINDS
    ]
    drills = [
        PanelChoice(
            name=SLOWEST,
            mode_view=TRAIN_VIEW,
            option=SLOWEST,
            label=TRAIN.label(SLOWEST),
            picture=icon_drawing("again", Tone.GOLD),
            line=_(
                "The ten tables of your own games on which you lost most time, with a new look."
            ),
            extra=link,
            start=partial(start_slowest_tables, services),
        ),
        PanelChoice(
            name=THIRD_CARD.name,
            mode_view=THIRD_CARD_VIEW,
            option="",
            label=_(THIRD_CARD.title),
            picture=icon_drawing("target", Tone.GOLD),
            line=_("Complete as many pairs as you can in 60 seconds."),
            extra=link,
        ),
    ]
    panel = GamePanel(services, _("Train"), [*choices, *drills], "differ4")

    def suggest(weak: str | None) -> None:
        if weak:
            panel.choices = [
                each._replace(line=blind_spot_sentence(KINDS[weak])) for each in choices
            ] + drills
            panel.choose(panel.chosen.name if panel.chosen_by_hand else weak)

    panel.time.start_job(stored_blind_spot(services.games, services.records), suggest)
    return panel


def _view_progress_button(services: Services, canvas: Canvas, box: Box) -> None:
    button_row(canvas, box.middle(box.w, Height.BUTTON), [progress_button(services)])


def _open_seating(services: Services, count: int, replacing: Game[State] | None) -> None:
    services.stack.push(SeatingScene(services, count, replacing))


def _view_animals(names: Sequence[str], canvas: Canvas, box: Box) -> None:
    for cell, name in zip(box.grid(len(names), 1, 0, 1), names, strict=True):
        canvas.picture(animal, cell, name)


def _view_kind(kind: str, canvas: Canvas, box: Box) -> None:
    card_row(canvas, box, PACK.read(KIND_EXAMPLES[kind]), style_of(canvas.settings))
