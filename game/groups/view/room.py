"""What Groups adds to the shared screens."""

from functools import partial
from itertools import takewhile

from game.art.folded import Finish
from game.art.skies import Scenery
from game.art.theme import Display, Gap, Tone
from game.cards.pack import PACK
from game.cards.view.pictures import TABLE_KEYS, still_cards, the_rule
from game.cards.view.places import ASPECT
from game.cards.view.style import CUE_SWITCH, PALETTE_PICK
from game.engine.search import Thinking
from game.groups import modes
from game.groups.endgame import SIZES, Endgame
from game.groups.rules import ALL_GROUPS, DIFFICULTIES, EASY, Groups
from game.groups.view.bench import SHADES, groups_style
from game.groups.view.endgame import EndgameTable
from game.groups.view.lesson import ReasoningLesson
from game.groups.view.panels import view_stars
from game.groups.view.review import EndgameReview, GroupsReviewPanels
from game.groups.view.table import GroupsTable
from game.groups.words import DIFFICULTY_LINES
from game.screens.game_panel import Choice, GamePanel
from game.screens.presentation import Ending, Insights, Presentation, Room, Rule, Switch, Tile
from game.screens.scene import Scene
from game.screens.shell import Shell
from game.store.game_rows import Game
from game.store.settings import Setting
from game.ui.buttons import Button, button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import Stat, icon_drawing
from game.words.language import N_, _

DIFFICULTY = Setting("difficulty", EASY, DIFFICULTIES)
SIZE = Setting("endgame_size", "12", [str(size) for size in SIZES])
PLAYS_ENDGAME = Setting("plays_endgame", False)
LAKE = Scenery("lake", seed=6, moon=(0.86, 0.4))

_GAMES_COUNTED = 50
_SHADES_SWITCH = Switch(SHADES, N_("Shades in Groups"), N_("Fillings are dark, light and empty."))
_NINE = PACK.read("0000 0111 0222 1010 1121 1202 2020 2101 2212")
_DIFFICULTY_ICONS = dict(zip(DIFFICULTIES, ("bulb", "target", "flag", "cards"), strict=True))


def emblem(canvas: Canvas, box: Box, stir: float = 0) -> None:
    cells = box.grid(3, 3, Gap.XS + 2, 1.45)
    stirred = [cell.moved(Gap.S * stir * (at % 3 - 1), 0) for at, cell in enumerate(cells)]
    still_cards(canvas, stirred, _NINE, groups_style(canvas.settings))


def _steps(canvas: Canvas, box: Box) -> None:
    rings = dict.fromkeys(_NINE[:3], Tone.GOOD)
    still_cards(canvas, box.grid(3, 3, Gap.M, ASPECT), _NINE, groups_style(canvas.settings), rings)


THE_RULE = the_rule(groups_style, N_("A group"))
ONE_WAY = Rule(
    "endgame",
    _steps,
    N_("Mind the decoys"),
    N_(
        "Use up every card, in groups that are made like triples. Some are decoys, so start from "
        "a card that is in only one. Putting a group back counts as help."
    ),
)
REACH_27 = Rule(
    "groups",
    partial(view_stars, goal=ALL_GROUPS, found=19),
    N_("Reach 27"),
    N_(
        "Use up all 81 cards, in groups that are made like triples. Not every group is safe: "
        "the cards that it leaves must still split. A discard gives up the 27."
    ),
)


def _ending(shell: Shell, game: Game[Groups], ending: Ending) -> Ending:
    if game.match.state.won:
        return ending._replace(headline=_("All 27!"), celebrate=True)
    if ending.celebrate:
        return ending._replace(headline=_("Not 27, but your best"))
    return ending


def _insights(shell: Shell, option: str) -> Thinking[Insights]:
    yield
    ranks = shell.records.fresh_ranks(modes.GROUPS, option, _GAMES_COUNTED)
    won = [major == -ALL_GROUPS for major in ranks]
    streak = Stat(_("27s in a row"), str(sum(takewhile(bool, won))))
    return Insights([Stat(_("Lately reached 27"), f"{sum(won)}/{len(won)}"), streak])


GROUPS = Presentation[Groups](
    modes.GROUPS,
    LAKE,
    GroupsTable,
    GroupsReviewPanels,
    [*THE_RULE, REACH_27],
    TABLE_KEYS,
    _ending,
    _insights,
    usual_option=lambda settings: settings[DIFFICULTY],
)
ENDGAME = Presentation[Endgame](
    modes.ENDGAME,
    LAKE._replace(seed=8, moon=None),
    EndgameTable,
    EndgameReview,
    [*THE_RULE, ONE_WAY],
    TABLE_KEYS,
    usual_option=lambda settings: settings[SIZE],
)


def _size(size: str, canvas: Canvas, box: Box) -> None:
    canvas.display(size, box, Display.FIGURE, Finish.GREEN)


def _choices(shell: Shell) -> list[Choice]:
    size, line = shell.settings[SIZE], _("A few cards, all face up, that split in exactly one way.")
    return [
        *(
            Choice(
                name,
                GROUPS,
                name,
                GROUPS.mode.label(name),
                icon_drawing(icon, Tone.GOOD),
                _(DIFFICULTY_LINES[name]),
                switches=[_SHADES_SWITCH],
            )
            for name, icon in _DIFFICULTY_ICONS.items()
        ),
        Choice(
            "endgame",
            ENDGAME,
            size,
            _("Endgame"),
            partial(_size, size),
            line,
            extra=partial(_view_sizes, shell),
        ),
    ]


def _view_sizes(shell: Shell, canvas: Canvas, box: Box) -> None:
    sizes, learn = box.inset(0, Gap.XS).split_columns(None, 380, gap=Gap.M)
    choices = [(str(size), str(size)) for size in SIZES]
    tabs(canvas, sizes, "size", choices, shell.settings[SIZE], partial(_choose_size, shell))
    lesson = partial(ReasoningLesson, shell, _panel)
    button(
        canvas,
        learn,
        Button("steps", _("Learn the steps"), lambda: shell.stack.push(lesson()), "book"),
    )


def _choose_size(shell: Shell, size: str) -> None:
    shell.settings.set(SIZE, size)
    if isinstance(panel := shell.stack.top, GamePanel):
        panel.choices = _choices(shell)
        panel.choose("endgame")


def _panel(shell: Shell) -> Scene:
    settings = shell.settings

    def remember(choice: Choice) -> None:
        settings.set(PLAYS_ENDGAME, choice.shown is ENDGAME)
        if choice.shown is GROUPS:
            settings.set(DIFFICULTY, choice.option)

    chosen = "endgame" if settings[PLAYS_ENDGAME] else settings[DIFFICULTY]
    return GamePanel(shell, _("Groups"), _choices(shell), chosen, remember)


def _preview(canvas: Canvas, box: Box) -> None:
    cards = PACK.read("2002 1110 0221")
    still_cards(canvas, box.grid(3, 1, Gap.XS, ASPECT), cards, groups_style(canvas.settings))


ROOM = Room(
    [GROUPS, ENDGAME],
    tiles=[
        Tile(
            "groups",
            N_("Groups"),
            N_("Plan your way to all 27"),
            LAKE._replace(tall=1.9, moon=None),
            emblem,
            [GROUPS, ENDGAME],
            _panel,
        )
    ],
    card_switches=[CUE_SWITCH, _SHADES_SWITCH],
    card_picks=[PALETTE_PICK],
    preview=_preview,
)
