"""Pictures of Stars, for its tiles, its panel and How to play."""

from pygame import Surface

from game.art import shapes
from game.art.cache import cached
from game.art.ornaments import dial
from game.art.theme import Gap, Height, TextStyle, Tone
from game.i18n import formats
from game.i18n.language import N_
from game.screens.mode_view import RulePanel
from game.stars.layouts import Layout
from game.stars.pack import PACK
from game.stars.rules import FULL_TIMER, points
from game.stars.view.areas import ASPECT, FOUR_COLOURS, layout_boxes, playing_card
from game.stars.view.faces import joker_face, wild_face
from game.stars.view.panels import view_coming_rank
from game.stars.view.twists import TwistMark, view_twist
from game.ui.canvas import Canvas
from game.ui.cards import card_back, ring
from game.ui.geometry import Box


def emblem(spots: str, faces: str, canvas: Canvas, box: Box, hover: float = 0) -> None:
    """Draws a small layout.

    `spots` gives each card's x and y, such as "1,0 .5,1 1.5,1". `faces` names the cards that lie
    face up on the last spots, such as "KS QH".
    """
    boxes, cards = layout_boxes(Layout.read("", spots), box), PACK.read(faces)
    for cell in boxes[: len(boxes) - len(cards)]:
        card_back(canvas, cell)
    for index, (cell, card) in enumerate(zip(boxes[-len(cards) :], cards, strict=True)):
        from_middle = (index - (len(cards) - 1) / 2) * hover
        playing_card(
            canvas, cell.moved(Gap.S * from_middle, 0), card, turn=2 * round(-4 * from_middle)
        )


def outline(layout: Layout, canvas: Canvas, box: Box) -> None:
    """Draws a layout small, with blank cards."""
    canvas.picture(_outline, box, layout, canvas.colour(Tone.ACCENT), canvas.colour(Tone.INK))


@cached
def _outline(width: int, height: int, layout: Layout, fill: str, edge: str) -> Surface:
    picture = shapes.blank(width, height)
    cells = layout_boxes(layout, Box(0, 0, width, height))
    size = max(1, round(cells[0].w)), max(1, round(cells[0].h))
    card = shapes.rounded(*size, size[0] // 6, fill, edge, 1)
    picture.fblits([(card, (round(cell.x), round(cell.y))) for cell in cells])
    return picture


def hand(names: str, canvas: Canvas, box: Box) -> list[Box]:
    """Draws some cards in a row, and returns their boxes."""
    cards = PACK.read(names)
    cells = box.middle(box.w, min(box.h, 170)).grid(len(cards), 1, Gap.S, ASPECT)
    for cell, card in zip(cells, cards, strict=True):
        playing_card(canvas, cell, card)
    return cells


def _view_neighbours(canvas: Canvas, box: Box) -> None:
    upper, lower = box.rows(2, Gap.S)
    cells = upper.grid(3, 1, Height.LINE, ASPECT)
    for cell, card, fits in zip(cells, PACK.read("6S JH 8D"), (True, False, True), strict=True):
        if fits:
            ring(canvas, cell, Tone.GOOD, width=Gap.XS)
        playing_card(canvas, cell, card, alpha=1 if fits else 0.45)
    playing_card(canvas, lower.middle(cells[0].w, cells[0].h), PACK.card("7C"))


def _view_run(canvas: Canvas, box: Box) -> None:
    for run, cell in enumerate(hand("QD KS AH 2C", canvas, box.moved(0, Gap.M)), 1):
        above = cell.band(0, Height.LINE).moved(0, -Gap.XL).inset(-Gap.XS, 0)
        canvas.text(
            f"+{formats.number(points(FULL_TIMER, run))}", above, TextStyle.STRONG, Tone.GOLD
        )


def _view_wildcard(canvas: Canvas, box: Box) -> None:
    reel = box.middle(min(box.w, 400), 130)
    canvas.panel(reel, Tone.SUNKEN, Tone.GOLD)
    card = reel.left_part(170 * ASPECT).middle(170 * ASPECT, 170)
    canvas.picture(wild_face, card, PACK.card("4H"), canvas.settings[FOUR_COLOURS])
    for cell, rank in zip(
        reel.trimmed(left=card.w + Gap.XS, right=Gap.S).columns(3), "567", strict=True
    ):
        view_coming_rank(canvas, cell, rank, is_useful=rank == "6")


def _view_chosen_wildcard(canvas: Canvas, box: Box) -> None:
    wild, arrow, card = box.middle(box.w, min(box.h, 170)).grid(3, 1, 0, ASPECT)
    canvas.picture(joker_face, wild)
    canvas.icon("arrow", arrow.square().scaled(0.5), Tone.GOLD)
    ring(canvas, card, Tone.GOLD, width=Gap.XS)
    playing_card(canvas, card, PACK.card("9H"))


def twisted_card(canvas: Canvas, box: Box, name: str, mark: TwistMark) -> None:
    playing_card(canvas, box, PACK.card(name), rank_only=True)
    view_twist(canvas, box, mark)


def _view_twists(canvas: Canvas, box: Box) -> None:
    cells = box.middle(box.w, min(box.h, 170)).grid(3, 1, Gap.S, ASPECT)
    for cell, name, mark in zip(cells, ("3S", "9D", "4C"), TwistMark, strict=True):
        twisted_card(canvas, cell, name, mark)


def _view_timer(canvas: Canvas, box: Box) -> None:
    ring_box = box.square().scaled(0.9)
    canvas.picture(dial, ring_box, 3, 4, canvas.colour(Tone.GOOD))
    height = ring_box.h * 0.6
    playing_card(canvas, ring_box.middle(height * ASPECT, height), PACK.card("7C"))


_BASIC_RULES = (
    RulePanel(
        "one-up-one-down",
        _view_neighbours,
        N_("One up or one down"),
        N_(
            "Clear the table by playing face-up cards one rank above or below the "
            "discard pile. Suits don’t matter, and the ace goes with king and two."
        ),
    ),
    RulePanel(
        "runs",
        _view_run,
        N_("Keep the run going"),
        N_(
            "Each card of a run scores more. Stuck? Draw from the pile, which ends "
            "the run. Clear the table before the pile runs out."
        ),
    ),
)
CALM_RULES = (
    *_BASIC_RULES,
    RulePanel(
        "chosen-wildcard",
        _view_chosen_wildcard,
        N_("Take your time"),
        N_(
            "There is no timer, and you can always undo. Once per level, choose the gold "
            "wildcard and then any uncovered card. Unused, it earns a bonus."
        ),
    ),
)
TWISTS = RulePanel(
    "twists",
    _view_twists,
    N_("Locks and ice"),
    N_(
        "Locked cards open when you play the key. A frozen card needs two cards in a row "
        "before it, and shows how many more."
    ),
    on_request=True,
)
TIMED_RULES = (
    *_BASIC_RULES,
    RulePanel(
        "wildcard",
        _view_wildcard,
        N_("One wildcard a level"),
        N_(
            "The gold reel counts through the cards, and useful ones are green. Stop it to "
            "keep your run alive. Unused, it earns a bonus, as do undrawn cards."
        ),
    ),
    RulePanel(
        "timer",
        _view_timer,
        N_("Beat the timer"),
        N_(
            "The timer’s 200 points run out in seconds, and come back with every card. "
            "At 0, a card is drawn for you, which ends the run. Quicker cards score more."
        ),
    ),
)
