"""Playing Triples, and racing an earlier game of the same deal."""

from game.art import shapes, theme
from game.cards.pack import TABLE_SIZE, cards_on
from game.cards.view.motion import DEAL_MS
from game.cards.view.status import Status
from game.cards.view.table import grid
from game.engine.state import Card
from game.screens.shell import Shell
from game.store.games import Game
from game.triples.history import stored_ghost
from game.triples.rules import Swap, Triples
from game.triples.coach import splits, takes_of
from game.triples.view.hunt import HuntPlay, rule_reminder
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Stat
from game.words import formats
from game.words.language import _, ngettext

_SWAP_MS = 750


class TriplesPlay(HuntPlay[Triples]):
    def __init__(self, shell: Shell, game: Game[Triples]) -> None:
        super().__init__(shell, game)
        best = shell.records.highscore(self.match.mode, "")
        self._to_beat = best.figures["average_ms"] if best else None
        self._ghost = stored_ghost(shell.games, shell.records, self.match.code)
        self._splits = splits(takes_of(self.match))
        self._unseen_swaps: list[Swap] = []
        if not self.match.log:
            self._show_swaps()

    def figures(self) -> list[Stat]:
        return [
            Stat(_("Found"), str(self.state.found)),
            self.time_figure(),
            self.average_figure(),
            Stat(_("Deck"), str(len(self.state.deck))),
            Stat(_("To beat"), formats.seconds(self._to_beat), theme.GOLD),
        ]

    def subtitle(self) -> tuple[str, str]:
        if self._ghost is None:
            return "" if self.game.fresh else _("Sets no record"), theme.DIM
        lead = self._ghost.lead_ms(self._splits, self.state.time_ms // 1000 * 1000)
        if lead == 0:
            return _("Level with your best"), theme.DIM
        text = _("{time} ahead") if lead > 0 else _("{time} behind")
        return text.format(time=formats.seconds(abs(lead))), theme.GOOD if lead > 0 else theme.GOLD

    def view_table(self, canvas: Canvas, area: Box) -> None:
        before_swap = {swap.into: swap.out for swap in self._unseen_swaps}
        table = tuple(c if c is None else before_swap.get(c, c) for c in self.state.table)
        if self._ghost:
            self._view_race(canvas, area.band(0, 20).moved(0, -16), self._ghost.total)
            area = area.trimmed(top=20)
        self.view_cards(canvas, grid(area, len(table) // 3, room_for=5), table)

    def changed(self, before: Triples, verb: str | None) -> None:
        super().changed(before, verb)
        self._unseen_swaps = []
        if verb == "take":
            self._splits = splits(takes_of(self.match)) if self._ghost else self._splits
            self._show_swaps()

    def pick(self, card: Card) -> None:
        """A click during the swaps ends them, and selects only a card that the player saw."""
        unseen = [swap.into for swap in self._unseen_swaps]
        if unseen:
            self._unseen_swaps = []
            self.hold_clock(0)
        if card not in unseen:
            super().pick(card)

    def ending(self) -> str:
        left = len(cards_on(self.state.table)) + len(self.state.deck)
        if not left:
            return _("You have cleared the whole deck!")
        return ngettext(
            "The game is over: the last card holds no triple.",
            "The game is over: the last {count} cards hold no triple.",
            left,
        ).format(count=left)

    def table_status(self) -> Status:
        state = self.state
        if state.swaps:
            text = ngettext(
                "No triple in 15 cards, so {count} card is swapped for one from the deck.",
                "No triple in 15 cards, so {count} cards are swapped for others from the deck.",
                len(state.swaps),
            )
            return Status(text.format(count=len(state.swaps)), theme.ACCENT)
        if len(state.table) > TABLE_SIZE:
            return Status(_("No triple in 12 cards, so a fifth column was dealt."), theme.ACCENT)
        if not state.deck:
            return Status(_("The deck is empty, and there is still a triple on the table."))
        return rule_reminder()

    def _show_swaps(self) -> None:
        self._unseen_swaps = swaps = list(self.state.swaps)
        if swaps:
            self.hold_clock(DEAL_MS + _SWAP_MS * len(swaps))
        for turn in range(1, len(swaps) + 1):
            self.after(DEAL_MS + _SWAP_MS * turn, lambda: self._swap_next(swaps))

    def _swap_next(self, swaps: list[Swap]) -> None:
        if swaps is self._unseen_swaps:
            swaps.pop(0)
            self.shell.sound.play("draw")

    def _view_race(self, canvas: Canvas, box: Box, total: int) -> None:
        """The player's triples as a bar, and a star where their best game stood at this time."""
        ghost_found = self._ghost.found_by(self.state.time_ms) if self._ghost else 0
        total = max(total, self.state.found, 1)
        track = box.middle(box.w - 32, 8)
        canvas.panel(track, theme.EDGE, None, radius=4)
        if self.state.found:
            canvas.panel(track.left_part(track.w * self.state.found / total), theme.GOOD, None, 4)
        marker = Box.around((track.x + track.w * ghost_found / total, track.centre[1]), 32, 32)
        canvas.picture(shapes.star, marker, theme.GOLD)
