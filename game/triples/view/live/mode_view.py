"""The view of the mode `live`."""

from functools import partial

from game.art.skies import Scenery
from game.i18n import formats
from game.i18n.language import N_, _
from game.screens.mode_view import Ending, Review
from game.screens.services import Services
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.store.game_rows import Game
from game.triples.live.mode import LIVE
from game.triples.live_round import LiveRound
from game.triples.view.live.lobby import Lobby, ask_to_close
from game.triples.view.live.opening import host_of
from game.triples.view.live.seats import live_seats, view_live_podium, view_tally
from game.triples.view.live.table import LiveTable
from game.triples.view.mode_views import MatchingView, rules_of
from game.triples.view.review import MatchingReview
from game.ui.buttons import Button
from game.ui.timeline import Timeline


class LiveView(MatchingView[LiveRound]):
    """The view of a live round. While its table is open, its ending leads on to the next."""

    def table(self, session: GameSession[LiveRound]) -> TableView:
        host = host_of(session.services)
        # Any other round, such as one replayed from a review, is not the open table's.
        return LiveTable(session, host if host and host.session is None else None)

    def review(self, services: Services, time: Timeline, game: Game[LiveRound]) -> Review:
        return MatchingReview(services, time, game, [seat.name for seat in live_seats(game)])

    def ending(self, services: Services, game: Game[LiveRound], usual: Ending) -> Ending:
        state, seats = game.match.state, live_seats(game)
        winners = [seat.name for at, seat in enumerate(seats) if state.place_of(at) == 1]
        if not state.found:
            headline = _("Game over")
        elif len(winners) == 1:
            headline = _("{name} wins").format(name=winners[0])
        else:
            headline = _("A shared win")
        ending = usual._replace(
            headline=headline,
            line=formats.listed(winners) if state.found and 1 < len(winners) <= 3 else "",
            celebrate=state.found > 0,
            picture=partial(view_live_podium, seats, state) if state.found else None,
        )
        host = host_of(services)
        if not (host and host.session and host.session.game is game):
            return ending
        host.tally()
        evening = host.evening
        onward = [
            Button(
                "again",
                _("Play again"),
                partial(self.start_another, services, game),
                "again",
                primary=True,
            ),
            Button("lobby", _("Lobby"), lambda: services.stack.home(Lobby(services, host)), "back"),
        ]
        return ending._replace(
            strip=partial(view_tally, evening.guests, evening.rounds_played),
            onward=onward,
        )

    def start_another(self, services: Services, game: Game[LiveRound]) -> None:
        if host := host_of(services):
            host.start_round()
        else:
            super().start_another(services, game)

    def go_to_menu(self, services: Services) -> None:
        if host_of(services):
            ask_to_close(services, then=services.stack.home)
        else:
            super().go_to_menu(services)


LIVE_VIEW = LiveView(
    mode=LIVE,
    scenery=Scenery("twilight", seed=2, tall=0.9, dim=True),
    rules=rules_of(
        LIVE,
        N_("Everyone at once"),
        N_(
            "Everyone searches the same table, each on their own phone. The first right pick "
            "takes the cards. A wrong pick locks you out for 3 seconds, and a late one is free."
        ),
    ),
)
