"""Works out what game over says for any mode: the place, the margin, and who won a race."""

from game.engine.challenge import Challenge
from game.engine.scoring import figures_of
from game.engine.standing import Placing
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _, pgettext
from game.screens.mode_view import Ending, ModeView
from game.screens.names import challenger_name
from game.screens.services import Services
from game.screens.session import ghost_for
from game.store.game_rows import Game


def ending_of(services: Services, mode_view: ModeView[State], game: Game[State]) -> Ending:
    scoring, rank = mode_view.mode.scoring, game.match.state.rank()
    figures = figures_of(game.match.state.result())
    standing, other = services.records.standing(game)
    line = {
        Placing.NO_RANK: _("This game has no place on a list."),
        Placing.SEEN_DEAL: _("Only a fresh deal sets a record."),
        Placing.FIRST: _("This is now the highscore to beat."),
    }.get(standing.claim, "")
    if not line and rank and other and other.rank:
        margin = scoring.margin(rank, other.rank)
        # A difference in the tie-break alone is not worth mentioning.
        is_equal = margin == scoring.margin(rank, rank)
        line = _comparison_text(standing.is_record, rank < other.rank, is_equal).format(
            margin=margin, best=scoring.headline(other.figures)
        )
    detail = scoring.detail(figures)
    ending = Ending(
        headline=place_name(standing.place) if standing.place else _("Game over"),
        figure=scoring.headline(figures),
        line=line,
        detail=formats.joined(
            mode_view.mode.label(game.match.option), formats.with_help(detail, game.helped)
        ),
        celebrate=standing.is_record,
    )
    ending = mode_view.ending(services, game, ending)
    ghost = ghost_for(services, game)
    return (
        _after_race(ending, game, ghost)
        if ghost and (ghost.name or mode_view.has_ghost)
        else ending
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


def _after_race(ending: Ending, game: Game[State], ghost: Challenge) -> Ending:
    rank, name = game.match.state.rank(), challenger_name(ghost) or _("your best")
    # A challenge holds its rank in whole numbers, so ours is rounded to match.
    if rank and ghost.name:
        rank = round(rank[0]), round(rank[1])
    if rank == ghost.rank:
        return ending._replace(
            headline=_("A dead heat"), line=_("Level with {name}").format(name=name)
        )
    won = ghost.rank is None or (rank is not None and rank < ghost.rank)
    if rank and ghost.rank:
        margin = game.match.mode.scoring.margin(rank, ghost.rank)
        text = _("{amount} ahead of {name}") if won else _("{amount} behind {name}")
        ending = ending._replace(line=text.format(amount=margin, name=name))
    lost = _("{name} wins").format(name=name) if ghost.name else _("Your best stays ahead")
    return ending._replace(headline=_("You won the race!") if won else lost, celebrate=won)
