"""What Triples adds to the shared screens."""

from functools import partial

from game.art.animals import animal
from game.art.skies import Scenery
from game.cards.pack import PACK
from game.cards.view.pictures import TABLE_KEYS, card_row, the_rule
from game.cards.view.style import CUE_SWITCH, PALETTE_CHOICE, style_of
from game.engine.mode import Mode
from game.engine.standing import MEDAL_NAMES
from game.i18n.language import N_, _
from game.screens.dialogs import Question
from game.screens.how_to import explain_then
from game.screens.plugin import (
    GamePlugin,
    MenuLink,
    MenuShortcut,
    MenuTile,
    ModeView,
    RulePanel,
    ScoresPage,
)
from game.screens.scene import Scene
from game.screens.services import Services
from game.triples import modes
from game.triples.history import next_rival
from game.triples.matching import H
from game.triples.rules import Triples
from game.triples.texts import ABOUT
from game.triples.view import endings, panels, pictures
from game.triples.view.drills import TrainTable
from game.triples.view.duel import DuelTable
from game.triples.view.lesson import LessonScene
from game.triples.view.review import MatchingReview
from game.triples.view.table import TriplesTable
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box

NIGHT = Scenery("night", seed=4, tall=1.15)
THE_RULE = the_rule(style_of, N_("A triple"))

_OFFERED = "lesson"


def rules_of(mode: Mode[H]) -> list[RulePanel]:
    about = ABOUT[mode.name]
    picture = partial(pictures.example, mode)
    return [*THE_RULE, RulePanel(mode.name, picture, about.title, about.rule)]


def _variant(number: int, mode: Mode[Triples]) -> ModeView[Triples]:
    return ModeView(
        mode,
        NIGHT._replace(seed=NIGHT.seed + number, moon=None if number else (0.905, 0.28)),
        TriplesTable,
        MatchingReview,
        rules_of(mode),
        TABLE_KEYS,
        endings.matching_ending,
        partial(endings.matching_insights, mode),
        has_ghost=True,
        restarts_at_once=True,
    )


VARIANTS = {mode.name: _variant(number, mode) for number, mode in enumerate(modes.VARIANTS)}
DUEL = ModeView(
    modes.DUEL,
    Scenery("ember", seed=9, tall=1.15),
    DuelTable,
    MatchingReview,
    rules_of(modes.DUEL),
    TABLE_KEYS,
    endings.duel_ending,
    endings.duel_insights,
)
TRAIN = ModeView(
    modes.TRAIN,
    Scenery("midnight", seed=2, tall=1.15, moon=(0.905, 0.28)),
    TrainTable,
    MatchingReview,
    rules_of(modes.TRAIN),
    TABLE_KEYS,
    endings.matching_ending,
    restarts_at_once=True,
)

_triples_panel = partial(panels.triples_panel, VARIANTS)
_duel_panel = partial(panels.duel_panel, DUEL)
_train_panel = partial(panels.train_panel, TRAIN)


def _play_after_lesson(services: Services, variant: str) -> None:
    """Straight to the cards, unless there is a game to continue."""
    mode_view = VARIANTS[variant]
    services.settings.set(panels.LAST_VARIANT, variant)
    if services.games.unfinished(mode_view.mode):
        services.stack.home(_triples_panel(services))
    else:
        explain_then(services, mode_view, partial(services.launcher.deal, mode_view.mode, ""))


_lesson = partial(LessonScene, play=_play_after_lesson, rules=rules_of(modes.TRIPLES))


def _welcome(services: Services) -> Scene | None:
    if _OFFERED in services.seen:
        return None
    services.seen.add(_OFFERED)
    stack, text = services.stack, _("Learn the rule by playing it. It takes about two minutes.")
    return Question(
        stack, _("New here?"), text, _("Learn"), lambda: stack.push(_lesson(services)), True
    )


def _rival_picture(services: Services) -> Drawing:
    rival = next_rival(services.records)
    return lambda canvas, box: canvas.picture(animal, box, rival)


def _rival_line(services: Services) -> str:
    return _("Next: {name}").format(name=_(MEDAL_NAMES[next_rival(services.records)]))


def _duel_badge(services: Services, under_way: set[tuple[str, str]]) -> str:
    return _("Continue") if any(mode == modes.DUEL.name for mode, _option in under_way) else ""


def _preview(canvas: Canvas, box: Box) -> None:
    card_row(canvas, box, PACK.read("0000 1111 2222"), style_of(canvas.settings))


PLUGIN = GamePlugin(
    [*VARIANTS.values(), DUEL, TRAIN],
    tiles=[
        MenuTile(
            "triples",
            N_("Triples"),
            N_("Spot them against the clock"),
            NIGHT._replace(tall=1.9),
            pictures.emblem,
            list(VARIANTS.values()),
            _triples_panel,
        )
    ],
    shortcuts=[
        MenuShortcut("duel", N_("Duel"), _rival_picture, _rival_line, _duel_panel, _duel_badge)
    ],
    links=[
        MenuLink("learn", N_("Learn"), "book", _lesson),
        MenuLink("train", N_("Train"), "target", _train_panel),
    ],
    pages=[
        ScoresPage("duel", N_("Duel"), [DUEL], _duel_panel),
        ScoresPage("train", N_("Train"), [TRAIN], _train_panel),
    ],
    switches=[panels.AT_ONCE_SWITCH],
    card_switches=[CUE_SWITCH],
    card_choices=[PALETTE_CHOICE],
    preview=_preview,
    welcome=_welcome,
)
