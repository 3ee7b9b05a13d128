"""Pictures of Triples and its variants, which are dealt by their own rules."""

from functools import cache

from game.art.folded import Foil
from game.art.ornaments import dial
from game.art.theme import DisplaySize, Gap, Height, TextStyle, Tone
from game.cards.pack import PACK, cards_on
from game.cards.texts import CardStyle
from game.cards.view.areas import ASPECT, ROWS
from game.cards.view.pictures import card_fan, card_row, still_cards
from game.cards.view.style import style_of
from game.engine.match import Match
from game.engine.mode import Mode
from game.i18n.language import _
from game.triples.matching import AnyMatching, MatchingState
from game.triples.patterns import Pairing, closest_pairing
from game.ui.canvas import Canvas
from game.ui.geometry import Box

_SAMPLE_SEED = 4
KIND_EXAMPLES = {
    "differ1": "1001 1101 1201",
    "differ2": "0100 1101 2102",
    "differ3": "0200 1211 2222",
    "differ4": "0000 1111 2222",
    "number": "0002 1002 2002",
    "colour": "1000 1100 1200",
    "filling": "1202 1212 1222",
    "form": "1100 1101 1102",
}


@cache
def sample(mode: Mode[AnyMatching]) -> MatchingState:
    """A position to use as an example. For Chain, it is the one after the first take."""
    match = Match.deal(mode, mode.options[0].name, _SAMPLE_SEED)
    if match.state.rules.pattern.reuses:
        match.play(match.state.moves()[0])
    return match.state


def emblem(canvas: Canvas, box: Box, hover: float) -> None:
    card_fan(canvas, box, PACK.read("0000 1111 2222"), style_of(canvas.settings), 1 + 0.25 * hover)


def badge(mode: Mode[AnyMatching], canvas: Canvas, box: Box) -> None:
    """Draws a variant's small picture for its panel."""
    state, style = sample(mode), style_of(canvas.settings)
    cards = state.matches()[0]
    if countdown := state.rules.countdown:
        canvas.picture(dial, box.square(), 3, 4, canvas.colour(Tone.GOOD))
        canvas.display(
            str(countdown.start_ms // 1000), box.square(), DisplaySize.SMALL, Foil.SILVER
        )
    elif state.last:
        ends = [card for card in state.last if card != cards[0]]
        cells = box.grid(3, 3, 3, ASPECT)
        corner = [cells[index] for index in (0, 3, 6, 7, 8)]
        still_cards(canvas, corner, [*ends, *cards], style, {cards[0]: Tone.GOLD})
    elif len(cards) == 4:
        still_cards(canvas, box.grid(2, 2, Gap.XS, ASPECT), cards, style)
    else:
        card_fan(canvas, box, cards, style, 1)


def example(mode: Mode[AnyMatching], canvas: Canvas, box: Box) -> None:
    """Draws a table with one match marked."""
    state, style = sample(mode), style_of(canvas.settings)
    match, table = state.matches()[0], state.table + state.last
    if len(match) == 4:
        view_pairing(canvas, box, closest_pairing(match), style)
        return
    cells = box.grid(len(cards_on(table)) // ROWS, ROWS, Gap.S + 2, ASPECT)
    if state.last:
        tray = Box(cells[-ROWS].x, cells[0].y, cells[0].w, cells[-1].bottom - cells[0].y)
        canvas.panel(tray.inset(-Gap.XS - 2), Tone.RAISED, Tone.GOLD, Gap.S)
    still_cards(canvas, cells, table, style, dict.fromkeys(match, Tone.GOOD))


def view_pairing(canvas: Canvas, box: Box, pairing: Pairing, style: CardStyle) -> None:
    """Draws two pairs, and below them the card that each pair needs."""
    needs = list(dict.fromkeys(pairing.needs))
    tone, label = (
        (Tone.BAD, _("need different cards")) if needs[1:] else (Tone.GOOD, _("both need"))
    )
    box = box.middle(box.w, min(box.h, box.w * 1.7))
    first, second, words, needed = box.split_rows(None, None, Height.LINE, None, gap=Gap.S)
    card_row(canvas, first, pairing.first, style)
    card_row(canvas, second, pairing.second, style)
    canvas.text(label, words, TextStyle.CAPTION, Tone.DIM)
    cells = needed.inset(Gap.XS).grid(len(needs), 1, Gap.M, ASPECT)
    still_cards(canvas, cells, needs, style, dict.fromkeys(needs, tone))
