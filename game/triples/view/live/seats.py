"""The players of a live round on the big screen: their banners, the podium and the tally."""

from collections.abc import Sequence
from contextlib import suppress

from game.art import camp
from game.art.animals import Mood, animal
from game.art.folded import Foil
from game.art.text import can_draw
from game.art.theme import DisplaySize, Gap, Height, Radius, TextStyle, Tone
from game.i18n.formats import points_text
from game.i18n.language import _, ngettext
from game.store.game_rows import Game
from game.triples.duel import LOCK_MS
from game.triples.live.evening import LIVE_ANIMALS, Guest
from game.triples.live.snapshots import ordinal
from game.triples.live_round import LiveRound
from game.triples.view.seats import Seat
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import meter

SEATS = "seats"  # A key in a round's notes, for each seat's name and animal.
_PODIUM_PLACES = 3


def drawable_name(name: str, animal_id: str) -> str:
    """A guest's name without its emoji, or their animal if the fonts can't draw it."""
    without_emoji = "".join(each for each in name if each.isalpha() or can_draw(each)).strip()
    was_only_emoji = without_emoji != name and not any(map(str.isalpha, without_emoji))
    if was_only_emoji or not can_draw(without_emoji):
        return _(LIVE_ANIMALS[animal_id])  # No two guests have the same animal.
    return without_emoji


def live_seats(game: Game[LiveRound]) -> list[Seat]:
    """The players of a round. One that came from a code has only animals."""
    count = len(game.match.state.scores)
    with suppress(LookupError, TypeError, ValueError):
        seats = [Seat(drawable_name(str(name), face), face) for name, face in game.notes[SEATS]]
        if len(seats) == count and all(seat.animal in LIVE_ANIMALS for seat in seats):
            return seats
    return [Seat(_(label), face) for face, label in LIVE_ANIMALS.items()][:count]


def view_banner(
    canvas: Canvas, box: Box, seat: Seat, state: LiveRound, number: int, *, just_took: bool
) -> Box:
    """Draws a player's banner. Returns the space at its foot, which is for their last take."""
    is_on_right, locked_ms = box.centre[0] > canvas.stage.centre[0], state.locked_ms(number)
    canvas.picture(camp.banner, box, seat.animal, just_took, is_on_right)
    stripe_width = box.h * 0.34
    stripe = box.right_part(stripe_width) if is_on_right else box.left_part(stripe_width)
    inner = box.trimmed(right=stripe_width) if is_on_right else box.trimmed(left=stripe_width)
    if state.found:
        canvas.text(ordinal(state.place_of(number)), stripe, TextStyle.CAPTION, Tone.INK)
    name, middle, foot = inner.inset(Gap.XS + 2).split_rows(Height.LINE, None, Height.TAB - Gap.S)
    ink = Tone.INK if just_took else Tone.TEXT
    canvas.name(seat.name, name.inset(Gap.M, 0), TextStyle.STRONG, ink)
    head, score = middle.columns(2)[:: -1 if is_on_right else 1]
    mood = Mood.PLEASED if just_took else Mood.PUT_OUT if locked_ms else Mood.CALM
    canvas.picture(animal, head.square(), seat.animal, mood, alpha=0.5 if locked_ms else 1)
    canvas.text(str(state.scores[number]), score, TextStyle.FIGURE, ink)
    if locked_ms:
        canvas.panel(foot, Tone.SUNKEN, Tone.BAD, Radius.SMALL)
        words, bar = foot.inset(Gap.XS).split_rows(None, Gap.XS)
        canvas.text(_("Wrong pick"), words, TextStyle.CAPTION)
        meter(canvas, bar, locked_ms / LOCK_MS, Tone.BAD)
    return foot


def view_live_podium(seats: Sequence[Seat], state: LiveRound, canvas: Canvas, box: Box) -> None:
    """Draws the first three places. Those who share a place stand equally high."""
    order = sorted(range(len(seats)), key=state.place_of)
    order = [seat for seat in order if state.place_of(seat) <= _PODIUM_PLACES]
    order = order[1::2][::-1] + order[::2]  # The winner stands in the middle.
    cells = box.middle(min(box.w, 190 * len(order))).columns(len(order), Gap.XS)
    for cell, seat in zip(cells, order, strict=True):
        place = state.place_of(seat)
        height = box.h * (0.62 - 0.08 * place)
        step = cell.band(-height, height)
        canvas.panel(
            step, Tone.RAISED, Tone.GOLD if place == 1 else Tone.EDGE, Radius.SMALL, line=3
        )
        number, name = step.inset(Gap.XS).split_rows(Height.BUTTON - Gap.S, None)
        canvas.display(
            str(place), number, DisplaySize.SMALL, Foil.GOLD if place == 1 else Foil.SILVER
        )
        if len(order) <= 4:  # Any more leave no room for names, which the tally has too.
            canvas.name(seats[seat].name, name.band(0, Height.TAB - Gap.XS), TextStyle.NOTE)
            foot = name.band(-Height.LINE, Height.LINE)
            canvas.text(points_text(state.scores[seat]), foot, TextStyle.CAPTION, Tone.GOLD)
        width = min(cell.w, 140)
        tall = width * camp.FIGURE_SIZE[1] / camp.FIGURE_SIZE[0]
        standing = Box(cell.centre[0] - width / 2, step.y - tall * 0.83, width, tall)
        canvas.picture(camp.figure, standing, seats[seat].animal, Mood.PLEASED, False)


def view_tally(guests: Sequence[Guest], rounds: int, canvas: Canvas, box: Box) -> None:
    """Draws how many of the evening's rounds each guest has won."""
    title, row = box.split_rows(Gap.L, None)
    text = ngettext("Wins after {count} round", "Wins after {count} rounds", rounds)
    canvas.text(text.format(count=rounds), title, TextStyle.CAPTION, Tone.DIM)
    ranked = sorted(guests, key=lambda guest: -guest.wins)
    cells = row.middle(min(row.w, 230 * len(ranked))).columns(len(ranked) or 1, Gap.XS)
    for cell, guest in zip(cells, ranked, strict=False):
        top, name = cell.split_rows(None, Height.TAB)
        head, wins = top.middle(min(top.w, 150)).columns(2)
        canvas.picture(animal, head.square(), guest.animal)
        canvas.text(str(guest.wins), wins, TextStyle.TITLE, Tone.GOLD if guest.wins else Tone.DIM)
        canvas.name(drawable_name(guest.name, guest.animal), name, TextStyle.NOTE)
