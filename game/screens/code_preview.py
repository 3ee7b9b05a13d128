"""Says what a code or a challenge will lead to, for the code box and for `--deal`."""

from datetime import date
from typing import NamedTuple

from game.engine.attempt import Origin
from game.engine.challenge import Challenge
from game.engine.registry import SharedDeal
from game.i18n import formats
from game.i18n.language import _
from game.screens.names import challenger_name
from game.screens.services import Services


class CodePreview(NamedTuple):
    """What the player should know before a shared deal is opened."""

    text: str
    is_warning: bool = False  # Whether it differs from what a player expects of a code.
    is_too_early: bool = False  # Whether it is the puzzle of a day that has not yet come.


def preview_of(services: Services, shared_deal: SharedDeal) -> CodePreview:
    match, challenge = shared_deal
    attempt = services.launcher.attempt_at(match, Origin.CODE)
    sender = _sender_sentence(services, challenge) if challenge else ""
    if services.launcher.first_attempt_at(match):
        text, is_warning = _("Your attempt at this puzzle goes on where you left it."), True
    elif attempt.origin is Origin.EARLY:
        day = formats.day(date.fromordinal(match.seed))
        text = _("This puzzle opens on {day}.").format(day=day)
        return CodePreview(text, is_warning=True, is_too_early=True)
    elif attempt.origin is Origin.LOCKED:
        text = _("This is still locked. You can play it, but it earns and opens nothing.")
        is_warning = True
    elif attempt.origin is Origin.NEW:
        text, is_warning = _("This is today’s puzzle. Your first attempt sets the result."), False
    else:
        text = attempt.why_not()
        is_warning = bool(text) and (match.mode.gives_stars or match.mode.is_daily)
    return CodePreview(f"{sender} {text}".strip(), is_warning=is_warning)


def open_without_asking(services: Services, shared_deal: SharedDeal) -> None:
    """Opens a shared deal, and puts what the code box would have warned of in a notice."""
    preview = preview_of(services, shared_deal)
    services.launcher.accept(shared_deal)
    challenge = shared_deal.challenge
    if preview.is_too_early:
        seen = _("You are seeing it early, so it can’t set a result, today or then.")
        services.notices.tell(f"{preview.text} {seen}")
    elif preview.is_warning or (challenge and (challenge.had_help or challenge.is_replay)):
        services.notices.tell(preview.text)


def _sender_sentence(services: Services, challenge: Challenge) -> str:
    name = challenger_name(services.players, challenge)
    if challenge.rank is None:
        return _("A deal from {name}, with no result to race.").format(name=name)
    return formats.sentence(challenge.declaring(_("A challenge from {name}").format(name=name)))
