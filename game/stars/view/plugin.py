"""What Triple Stars and Mega Stars add to the shared screens."""

from functools import partial

from game.art.skies import Scenery
from game.art.theme import Gap, Height, TextStyle, Tone
from game.engine.mode import Mode
from game.engine.search import BackgroundJob
from game.i18n import formats
from game.i18n.language import N_, _
from game.screens.dialogs import dialog
from game.screens.game_panel import GamePanel, PanelChoice
from game.screens.plugin import Ending, GamePlugin, Insights, MenuTile, ModeView, SettingSwitch
from game.screens.scene import Scene
from game.screens.services import Services
from game.stars import modes
from game.stars.mega import mega_layouts
from game.stars.rules import PRACTICE, Stars
from game.stars.texts import NEAR_MISS, near_miss
from game.stars.view import pictures
from game.stars.view.areas import FOUR_COLOURS
from game.stars.view.review import StarsReview
from game.stars.view.table import StarsTable
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.widgets import Stat, control_panel, icon_drawing

PRACTISES = {mode.name: Setting(f"practice {mode.name}", False) for mode in modes.MODES}

_GAMES_COUNTED = 100


def _ending(services: Services, game: Game[Stars], ending: Ending) -> Ending:
    state = game.match.state
    if state.practice:
        ending = ending._replace(line=_("Practice sets no highscore."))
    if ending.celebrate and not state.given_up:
        ending = ending._replace(headline=_("Game over, and a new best!"))
    if not state.given_up and 0 < state.remaining.bit_count() <= NEAR_MISS:
        return ending._replace(detail=formats.joined(ending.detail, near_miss(state)))
    return ending


def _insights(mode: Mode[Stars], services: Services, option: str) -> BackgroundJob[Insights]:
    yield
    records = services.records.best(mode, option) + services.records.latest(
        mode, [option], _GAMES_COUNTED
    )
    names = {"level": _("Best level"), "longest_run": _("Longest run")}
    bests = {
        label: max((r.figures[name] for r in records), default=0) for name, label in names.items()
    }
    return Insights([Stat(label, formats.number(best)) for label, best in bests.items() if best])


def _presentation(mode: Mode[Stars], scenery: Scenery) -> ModeView[Stars]:
    return ModeView(
        mode,
        scenery,
        StarsTable,
        StarsReview,
        pictures.RULES,
        pictures.KEYS,
        _ending,
        partial(_insights, mode),
        has_ghost=True,
    )


TRIPLE_STARS = _presentation(modes.TRIPLE_STARS, Scenery("dusk", 0.72, seed=11))
MEGA_STARS = _presentation(modes.MEGA_STARS, Scenery("ember", 0.72, seed=14, tall=1.35))


class LayoutGallery(Scene):
    """Choosing one layout to practise."""

    overlay = True

    def __init__(self, services: Services, replacing: Game[Stars] | None) -> None:
        super().__init__()
        self._services = services
        self._replacing = replacing

    def view(self, canvas: Canvas) -> None:
        (space,) = dialog(canvas, _("Choose a layout"), 1500, [720], self._services.stack.pop)
        layouts, launcher = mega_layouts(), self._services.launcher
        for cell, layout in zip(
            space.cells(5, -(-len(layouts) // 5), Gap.S), layouts, strict=False
        ):
            deal = partial(
                launcher.deal,
                modes.MEGA_STARS,
                modes.practice_on(layout),
                replacing=self._replacing,
            )
            inner = control_panel(canvas, Control(layout.name, cell, deal)).inset(Gap.M, Gap.S)
            picture, name = inner.split_rows(None, Height.LINE, gap=Gap.XS)
            pictures.outline(layout, canvas, picture)
            canvas.text(_(layout.name), name, TextStyle.STRONG)


def _panel(mode_view: ModeView[Stars], services: Services) -> Scene:
    name, settings = mode_view.mode.name, services.settings
    timed = _("Level after level against the timer, for a highscore.")
    practice = _("No timer and no highscore, with undo and hints.")
    choices = [
        PanelChoice("timed", mode_view, "", _("For points"), icon_drawing("cup", Tone.GOLD), timed),
        PanelChoice(
            PRACTICE, mode_view, PRACTICE, _("Practice"), icon_drawing("bulb", Tone.GOLD), practice
        ),
    ]
    if mode_view is MEGA_STARS:
        line = _("Practice on a layout of your choice.")
        picture, option = (
            partial(pictures.outline, mega_layouts()[0]),
            modes.practice_on(mega_layouts()[0]),
        )
        gallery = PanelChoice("gallery", mode_view, option, _("One layout"), picture, line)
        choices.append(
            gallery._replace(start=lambda old: services.stack.push(LayoutGallery(services, old)))
        )

    def remember(choice: PanelChoice) -> None:
        settings.set(PRACTISES[name], bool(choice.option))

    chosen = PRACTICE if settings[PRACTISES[name]] else "timed"
    return GamePanel(services, _(mode_view.mode.title), choices, chosen, remember)


def _tile(mode_view: ModeView[Stars], tagline: str, spots: str, faces: str) -> MenuTile:
    mode, scenery = mode_view.mode, mode_view.scenery._replace(horizon=0.86, tall=1.9)
    emblem = partial(pictures.emblem, spots, faces)
    return MenuTile(
        mode.name, mode.title, tagline, scenery, emblem, [mode_view], partial(_panel, mode_view)
    )


def _preview(canvas: Canvas, box: Box) -> None:
    pictures.hand("AS KH QC JD", canvas, box)


PLUGIN = GamePlugin(
    [TRIPLE_STARS, MEGA_STARS],
    tiles=[
        _tile(
            TRIPLE_STARS,
            N_("Build long runs on three peaks"),
            "1,0 .5,.8 1.5,.8 0,1.6 1,1.6 2,1.6",
            "9D TC JH",
        ),
        _tile(
            MEGA_STARS,
            N_("A new layout every level"),
            "0,.2 1.25,0 2.5,.2 .55,.9 1.95,.9 .75,1.6 1.75,1.6",
            "QS KD",
        ),
    ],
    card_switches=[
        SettingSwitch(
            FOUR_COLOURS, N_("Four-colour deck"), N_("Each suit in Stars has its own colour.")
        )
    ],
    preview=_preview,
)
