"""What Triples adds to the shared screens."""

from functools import partial

from game.art.animals import animal
from game.cards.pack import PACK
from game.cards.view.pictures import card_row
from game.cards.view.style import CUE_SWITCH, PALETTE_CHOICE, SHAPES_CHOICE, style_of
from game.engine.standing import animal_name
from game.i18n.language import N_, _
from game.screens.dialogs import Question
from game.screens.how_to import explain_then
from game.screens.plugin import GamePlugin, MenuLink, MenuShortcut, MenuTile, NewsItem, ScoresPage
from game.screens.scene import Scene
from game.screens.services import Services
from game.triples.history import next_rival
from game.triples.rivals import FASTEST_RIVAL
from game.triples.variants import TRIPLES
from game.triples.view import panels, pictures
from game.triples.view.lesson import LessonScene
from game.triples.view.live.mode_view import LIVE_VIEW
from game.triples.view.live.opening import open_lobby
from game.triples.view.mode_views import DUEL_VIEW, NIGHT, TRAIN_VIEW, VARIANT_VIEWS
from game.triples.view.settings import HIDE_CLOCK_SWITCH, QUICK_SWITCH
from game.triples.view.third_card import THIRD_CARD_VIEW
from game.ui.canvas import Canvas, Drawing
from game.ui.geometry import Box

_LESSON_OFFERED = "lesson"  # A topic among those that a player has seen.


class TriplesTile(MenuTile):
    """The menu's tile for Triples and its variants."""

    def view_emblem(self, canvas: Canvas, box: Box, hover: float) -> None:
        pictures.emblem(canvas, box, hover)

    def open(self, services: Services) -> Scene:
        return panels.triples_panel(services)


class DuelShortcut(MenuShortcut):
    """The menu's button for Duel, which shows the next rival."""

    def picture(self, services: Services) -> Drawing:
        rival = next_rival(services.records) or FASTEST_RIVAL
        return lambda canvas, box: canvas.picture(animal, box, rival)

    def line(self, services: Services) -> str:
        if rival := next_rival(services.records):
            return _("Next: {name}").format(name=animal_name(rival))
        return _("{name} beaten").format(name=animal_name(FASTEST_RIVAL))

    def open(self, services: Services) -> Scene:
        return panels.duel_panel(services)


class TriplesPlugin(GamePlugin):
    """The plugin of Triples, which also offers the lesson to a new player."""

    def host(self, services: Services) -> Scene:
        return open_lobby(services)

    def welcome(self, services: Services) -> Scene | None:
        if _LESSON_OFFERED in services.seen:
            return None
        services.seen.add(_LESSON_OFFERED)
        return Question(
            services.stack,
            title=_("New here?"),
            text=_("Learn to spot a triple. It takes about two minutes."),
            yes=_("Learn"),
            callback=lambda: services.stack.push(_lesson(services)),
            offer=True,
        )


def _lesson(services: Services) -> Scene:
    return LessonScene(services, play=_play_after_lesson, rules=VARIANT_VIEWS[TRIPLES.name].rules)


def _play_after_lesson(services: Services, variant: str) -> None:
    """Goes straight to the cards, unless there is a game to continue."""
    view = VARIANT_VIEWS[variant]
    services.settings.set(panels.LAST_VARIANT, variant)
    if services.games.unfinished(view.mode):
        services.stack.home(panels.triples_panel(services))
    else:
        explain_then(services, view, partial(services.launcher.deal, view.mode, ""))


def _preview(canvas: Canvas, box: Box) -> None:
    card_row(canvas, box, PACK.read("0000 1111 2222"), style_of(canvas.settings))


PLUGIN = TriplesPlugin(
    modes=[*VARIANT_VIEWS.values(), DUEL_VIEW, TRAIN_VIEW, THIRD_CARD_VIEW, LIVE_VIEW],
    tiles=[
        TriplesTile(
            name="triples",
            title=N_("Triples"),
            tagline=N_("Spot them against the clock"),
            scenery=NIGHT._replace(tall=1.9),
            modes=list(VARIANT_VIEWS.values()),
        )
    ],
    shortcuts=[DuelShortcut(name="duel", title=N_("Duel"), modes=[DUEL_VIEW, LIVE_VIEW])],
    news=[
        NewsItem(
            icon="phone",
            title=N_("Play with phones"),
            line=N_("Friends scan a code, and all search the same table. It is under Duel."),
        ),
        NewsItem(
            icon="chart",
            title=N_("Progress"),
            line=N_(
                "See if you are getting faster at Triples. It is under Train, with two new drills."
            ),
        ),
    ],
    links=[
        MenuLink("learn", N_("Learn"), icon="book", open=_lesson),
        MenuLink("train", N_("Train"), icon="target", open=panels.train_panel),
    ],
    pages=[
        ScoresPage("duel", N_("Duel"), modes=[DUEL_VIEW], open=panels.duel_panel),
        ScoresPage("live", N_("Live table"), modes=[LIVE_VIEW], open=panels.duel_panel),
        ScoresPage(
            "train", N_("Train"), modes=[TRAIN_VIEW, THIRD_CARD_VIEW], open=panels.train_panel
        ),
    ],
    switches=[QUICK_SWITCH, HIDE_CLOCK_SWITCH],
    card_switches=[CUE_SWITCH],
    card_choices=[SHAPES_CHOICE, PALETTE_CHOICE],
    preview=_preview,
)
