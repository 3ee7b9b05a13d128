"""The open table. In each frame it handles the guests' requests, and publishes what they see."""

import math
from http import HTTPStatus

from game.cards.pack import PACK
from game.cards.view.style import style_of
from game.engine.attempt import Origin
from game.engine.match import Match
from game.engine.names import BadName, checked_name
from game.i18n.language import current_language
from game.net.mailbox import Reply, Request
from game.screens.open_table import OpenTable
from game.screens.scene import Scene
from game.screens.services import Services
from game.screens.session import GameSession
from game.triples.live.evening import Evening, Guest, TableFull
from game.triples.live.mode import LIVE, LIVE_VARIANTS, live_option
from game.triples.live.referee import judge
from game.triples.live.snapshots import LatePick, Moment, Phase, snapshot_for
from game.triples.live_round import LiveRound
from game.triples.view.live.network import Network
from game.triples.view.live.seats import SEATS


class LiveHost(OpenTable):
    """Runs an evening. It closes itself once neither its lobby nor its round is on screen."""

    def __init__(self, services: Services) -> None:
        """Raises CannotHost."""
        self._services = services
        self.network = Network(services.environment.listen, style_of(services.settings))
        self.evening = Evening()
        self.lobby: Scene | None = None
        self.session: GameSession[LiveRound] | None = None  # That of the present or last round.
        self._is_tallied = False
        self._late: dict[Guest, LatePick] = {}
        self._published: object = None

    @property
    def url(self) -> str:
        return self.network.url

    @property
    def next_change_ms(self) -> float:
        """A lock ends, and a countdown steps, without anyone's request."""
        if self.session is None or self.phase not in (Phase.PLAYING, Phase.COUNTDOWN):
            return math.inf
        state = self.session.state
        waits = [self.session.held_ms % 1000, *map(state.locked_ms, range(len(state.scores)))]
        return min(filter(None, waits), default=math.inf)

    @property
    def phase(self) -> Phase:
        stack, session = self._services.stack, self.session
        if session is None or self.lobby in stack.scenes:
            return Phase.LOBBY
        if session.state.over:
            return Phase.OVER
        if not stack.top.shows(session.game):
            return Phase.PAUSED
        return Phase.COUNTDOWN if session.held_ms else Phase.PLAYING

    def tick(self) -> None:
        scenes, session = self._services.stack.scenes, self.session
        if not (self.lobby in scenes or (session and any(s.shows(session.game) for s in scenes))):
            self.close()
            return
        for request in self.network.mailbox.take():
            self._handle(request)
        self.tally()
        self.network.follow(style_of(self._services.settings))
        self._publish(self.phase)

    def close(self) -> None:
        self._services.open_table = None
        self._publish(Phase.CLOSED)
        self.network.close()
        self._end_round()

    def start_round(self) -> None:
        """Deals a round for everyone who is seated, if they are enough."""
        evening, services = self.evening, self._services
        if not evening.has_enough_players:
            return
        self._end_round()
        evening.begin_round()
        self._late, self._is_tallied = {}, False
        option = live_option(evening.variant, len(evening.players))
        match = Match.deal(LIVE, option, services.environment.seed())
        seats = [[player.name, player.animal] for player in evening.players]
        self.session = None  # The round's table sets it.
        services.launcher.begin(match, Origin.NEW, {SEATS: seats})

    def tally(self) -> None:
        """Adds the round to the evening's tally, once it is over."""
        if self.session and self.session.state.over and not self._is_tallied:
            self._is_tallied = True
            self.evening.end_round(self.session.state)

    def _end_round(self) -> None:
        """A round that is cut short is stored with its scores as they stand."""
        if self.session and not self.session.state.over:
            self.session.stop()
            self.session.match.play("end")
            self.session.save()
        self.tally()

    def _handle(self, request: Request) -> None:
        evening, fields = self.evening, request.fields
        guest = next((each for each in evening.phones if each.token == request.token), None)
        leads = guest is not None and guest is evening.phones[0]
        is_between_rounds = self.phase in (Phase.LOBBY, Phase.OVER)
        if request.action == "look":
            request.replies.put(Reply(HTTPStatus.OK, {"free": evening.free_animals}))
        elif request.action == "join":
            request.replies.put(self._join(request))
        elif request.action == "pick" and guest:
            self._pick(guest, fields.get("cards"))
        elif request.action == "choose" and leads and is_between_rounds:
            evening.variant = next(
                (name for name in LIVE_VARIANTS if name == fields.get("variant")), evening.variant
            )
        elif request.action == "start" and leads and is_between_rounds:
            self.start_round()

    def _join(self, request: Request) -> Reply:
        name = request.fields.get("name")
        try:
            self.evening.join(
                name=checked_name(name if isinstance(name, str) else ""),
                animal=str(request.fields.get("animal")),
                token=request.token,
                language=request.language or current_language(),
            )
        except BadName:
            return Reply(HTTPStatus.BAD_REQUEST, {"error": "badName"})
        except TableFull:
            return Reply(HTTPStatus.CONFLICT, {"error": "full"})
        self._services.sound.play("claim")
        self._publish(self.phase)  # The token must be known before the phone has it.
        return Reply(HTTPStatus.OK, {"token": request.token})

    def _pick(self, guest: Guest, names: object) -> None:
        session, seat = self.session, self.evening.seat_of(guest)
        if session is None or seat is None or self.phase is not Phase.PLAYING:
            return
        if not (isinstance(names, list) and all(name in PACK.names for name in names)):
            return
        history = session.match.history
        judgement = judge(history, seat, tuple(map(PACK.card, names)))
        if judgement.move:
            session.move(judgement.move)
        elif judgement.quicker is not None:
            quicker = self.evening.players[judgement.quicker].name
            self._late[guest] = LatePick(quicker, moves_made=len(history.steps))

    def _publish(self, phase: Phase) -> None:
        evening, session = self.evening, self.session
        moment = Moment(
            phase=phase,
            evening=evening,
            history=session.match.history if session else None,
            countdown=math.ceil(session.held_ms / 1000) if session else 0,
            style=style_of(self._services.settings),
        )
        locks = session and [bool(session.state.locked_ms(s)) for s in range(len(evening.players))]
        # All that the snapshots depend on, so that they are not worked out in every frame.
        inputs = (
            moment._replace(history=None),
            evening.variant,
            list(evening.guests),
            session and (session.game.id, len(session.match.log)),
            locks,
            dict(self._late),
        )
        if inputs != self._published:
            self._published = inputs
            self.network.mailbox.publish(
                {str(g.token): snapshot_for(g, moment, self._late.get(g)) for g in evening.phones}
            )
