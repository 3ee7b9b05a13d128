"""What game over and Scores say about Triples and Duel in particular."""

from functools import partial

from game.art.theme import TextStyle, Tone
from game.engine.attempt import Reward
from game.engine.help import Help
from game.engine.mode import Mode
from game.engine.search import BackgroundJob, run_to_end
from game.engine.standing import animal_name
from game.i18n import formats
from game.i18n.language import _
from game.screens.mode_view import Ending, Insights
from game.screens.services import Services
from game.store.game_rows import Game
from game.triples.blind_spots import blind_spot
from game.triples.coach import Take, hardness, ms_by_differences, takes_of
from game.triples.drills import Training
from game.triples.duel import Duel, duel_option, opponent_in
from game.triples.history import duel_record, next_rival, recent_takes
from game.triples.kinds import KINDS
from game.triples.matching import AnyMatching
from game.triples.modes import DUEL
from game.triples.rivals import RIVALS
from game.triples.scoring import score_text
from game.triples.stored_progress import pace_on_kind
from game.triples.texts import RIVAL_LINES, blind_spot_sentence, weakness
from game.triples.variants import TRIPLES
from game.triples.view.seats import seats_of, view_podium
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.widgets import Stat

_REAL_GAMES_COMPARED = 10


def matching_ending(game: Game[AnyMatching], ending: Ending) -> Ending:
    state = game.match.state
    if not state.found:
        line = _("Nothing was found.")
        if Help.SHOWN in game.match.help:
            line = _("Nothing was found unaided.")
        return ending._replace(line=line)
    if game.match.mode.name == TRIPLES.name and (hard := hardness(takes_of(game.match.history))):
        deal = _("on a harder deal than most") if hard > 0 else _("on an easier deal than most")
        return ending._replace(detail=formats.joined(ending.detail, deal))
    return ending


def with_pace_in_real_games(services: Services, game: Game[Training], ending: Ending) -> Ending:
    """Compares a round of Train with the player's pace on that kind of triple in Triples."""
    average_ms, kind = game.match.state.average_ms, KINDS[game.match.option]
    usual_ms = pace_on_kind(services.games, services.records, kind, _REAL_GAMES_COMPARED)
    if usual_ms is None or average_ms is None:
        return ending
    text = _("In real games this kind takes you {usual}, so this was {apart} slower.")
    if average_ms < usual_ms:
        text = _("In real games this kind takes you {usual}, so this was {apart} faster.")
    note = text.format(
        usual=formats.seconds(usual_ms), apart=formats.seconds(abs(usual_ms - average_ms))
    )
    return ending._replace(note=note)


def duel_ending(services: Services, game: Game[Duel]) -> Ending:
    state = game.match.state
    option = opponent_in(game.match.option)
    seats = seats_of(services, game)
    winners = [
        seat for seat, score in zip(seats, state.scores, strict=True) if score == max(state.scores)
    ]
    headline = _("A draw") if winners[1:] else _("{name} wins").format(name=winners[0].name)
    rematch = Button("again", _("Rematch"), partial(services.launcher.another, game), "again")
    ending = Ending(
        headline=headline,
        figure=score_text(state.scores),
        line="",
        detail=formats.clock(state.now),
        celebrate=not winners[1:],
        picture=partial(view_podium, seats, state.scores),
        onward=[rematch._replace(primary=True)],
    )
    if option not in RIVALS:
        return ending
    lines, (won, lost) = RIVAL_LINES[option], duel_record(services.records, option)
    said = _(
        lines.on_losing if state.lead > 0 else lines.on_winning if state.lead else lines.on_a_draw
    )
    record = _("{won} won, {lost} lost").format(won=won, lost=lost)
    rival = next_rival(services.records)
    ending = ending._replace(
        line=formats.labelled(animal_name(option), said),
        detail=record if game.attempt.earns(Reward.RECORD) else ending.detail,
        celebrate=state.lead > 0,
        strip=partial(_view_advice, rival) if game.attempt.earns(Reward.RECORD) else None,
    )
    if state.lead > 0 and rival and rival != option:
        label = _("Next: {name}").format(name=animal_name(rival))
        onward = Button(
            "again",
            label,
            partial(
                services.launcher.go_on_to, DUEL, duel_option(rival, is_short=bool(state.first_to))
            ),
            "play",
            primary=True,
        )
        ending = ending._replace(onward=[onward, rematch._replace(name="rematch")])
    return ending._replace(headline=_("You win!")) if state.lead > 0 else ending


def _view_advice(rival: str | None, canvas: Canvas, box: Box) -> None:
    if rival is None:
        canvas.text(_("You have beaten the fastest rival of all."), box, TextStyle.TITLE, Tone.GOLD)
        return
    title, text = box.rows(2)
    canvas.text(
        _("Next to beat: {name}").format(name=animal_name(rival)),
        title,
        TextStyle.TITLE,
        Tone.GOLD,
    )
    canvas.text(weakness(RIVALS[rival]), text)


def matching_insights(services: Services, mode: Mode[AnyMatching]) -> BackgroundJob[Insights]:
    games: list[list[Take]] = []
    for takes in recent_takes(services.games, services.records, mode):
        games.append(takes)
        yield
    times = ms_by_differences([take for takes in games for take in takes])
    stats = [
        Stat(
            _("{count} of 4").format(count=count),
            formats.seconds(ms),
        )
        for count, ms in times.items()
    ]
    caption = _("Average time, by how many properties differ") if stats else ""
    weak = run_to_end(blind_spot(games)) if mode.name == TRIPLES.name else None
    return Insights(stats, blind_spot_sentence(KINDS[weak]) if weak else "", caption)


def duel_insights(services: Services, option: str) -> Insights:
    won, lost = duel_record(services.records, option)
    remark = formats.labelled(animal_name(option), weakness(RIVALS[option]))
    return Insights([Stat(_("Won"), str(won)), Stat(_("Lost"), str(lost))], remark)
