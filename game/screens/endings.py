"""Works out what game over says for any mode: the place, the margin, and who won a race."""

from game.engine.attempt import Origin
from game.engine.challenge import Challenge, ghost_of
from game.engine.match import Match
from game.engine.scoring import figures_of
from game.engine.standing import Placing
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _, pgettext
from game.screens.mode_view import Ending, ModeView
from game.screens.names import challenger_name
from game.screens.race import ghost_for
from game.screens.services import Services
from game.store.game_rows import Game


def ending_of(services: Services, mode_view: ModeView[State], game: Game[State]) -> Ending:
    """What game over shows for a finished game."""
    ending = mode_view.ending(services, game, _usual_ending(services, game))
    why_not = game.attempt.why_not()
    note_tells_of_help = bool(why_not) and game.origin is Origin.NEW
    detail = formats.with_help(ending.detail, game.helped and not note_tells_of_help)
    ending = ending._replace(
        detail=formats.joined(detail, mode_view.how_close(game.match.state)),
        note=why_not or ending.note,
    )
    ghost = ghost_for(services, game, may_be_own=mode_view.races_own_best)
    if ghost is None:
        return ending
    return _after_race(ending, game.match, ghost, challenger_name(services.players, ghost))


def _usual_ending(services: Services, game: Game[State]) -> Ending:
    match = game.match
    scoring, rank, figures = match.scoring, match.state.rank(), figures_of(match.state.result())
    standing, other = services.records.standing(game)
    if standing.claim is Placing.NO_RANK:
        line = _("This game has no place on a list.")
    elif standing.claim is Placing.FIRST:
        line = _("This is now the highscore to beat.")
    elif standing.claim is not Placing.NO_RECORD and rank and other and other.rank:
        margin = scoring.margin(rank, other.rank)
        # A difference in the tie-break alone is not worth mentioning.
        is_equal = margin == scoring.margin(rank, rank)
        line = _comparison_text(standing.is_record, rank < other.rank, is_equal).format(
            margin=margin, best=scoring.headline(other.figures)
        )
    else:
        line = ""
    has_a_figure = scoring.figure(figures) is not None
    name = _(scoring.name) if has_a_figure and scoring.is_named_at_game_over else ""
    return Ending(
        headline=place_name(standing.place) if standing.place else _("Game over"),
        figure=scoring.headline(figures) if has_a_figure else _("No result"),
        line=line,
        detail=formats.joined(name, match.mode.label(match.option), scoring.detail(figures)),
        celebrate=standing.is_record,
        has_a_place=bool(standing.place),
    )


def place_name(place: int) -> str:
    ordinals = pgettext("places 2 to 10", "2nd 3rd 4th 5th 6th 7th 8th 9th 10th").split()
    return _("New best!") if place == 1 else _("{place} best").format(place=ordinals[place - 2])


def _comparison_text(is_record: bool, is_better: bool, is_equal: bool) -> str:
    if is_record != is_better:
        return _("A game without help ranks above one with help.")
    if is_equal:
        return _("It equals your best.")
    if is_record:
        return _("It beats your {best} by {margin}.")
    return _("It misses your best, {best}, by {margin}.")


def _after_race(ending: Ending, match: Match[State], ghost: Challenge, name: str) -> Ending:
    """Adds who has won a race. A game that was lost stays a loss, however badly the ghost did."""
    if ghost.name and (ghost.had_help or ghost.is_replay):
        declared = ghost.declaring(_("{name} played it").format(name=name))
        ending = ending._replace(note=f"{ending.note} {formats.sentence(declared)}".strip())
    if match.mode.ended_without_win(match.history):
        return ending._replace(line=_("Only a win can beat {name}.").format(name=name))
    own = ghost_of(match, "").race_rank(match.scoring)
    other = ghost.race_rank(match.scoring)
    lost = _("You lost the race") if ghost.name else _("Your best stays ahead")
    if own is None or other is None:
        line = _("Without a result, you can’t beat {name}.").format(name=name)
        return ending._replace(headline=lost, line=line, celebrate=False)
    if own == other:
        return ending._replace(
            headline=_("A dead heat"), line=_("Level with {name}").format(name=name)
        )
    won = own < other
    text = _("{amount} ahead of {name}") if won else _("{amount} behind {name}")
    return ending._replace(
        headline=_("You won the race!") if won else lost,
        line=text.format(amount=match.scoring.margin(own, other), name=name),
        celebrate=won,
    )
