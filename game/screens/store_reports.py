"""Turns the store's reports of troubles and repairs into sentences for the player."""

from game.i18n import formats
from game.i18n.language import N_, _, ngettext
from game.store.database import Database, Trouble
from game.store.rebuild import Losses
from game.store.repair import Repair

_TROUBLES = {
    Trouble.LOCKED: N_("Threefold can’t save: another program has locked its file."),
    Trouble.FULL: N_("Threefold can’t save: the disk is full, or does not answer."),
    Trouble.NO_ACCESS: N_("Threefold can’t save: its file is read-only or out of reach."),
    Trouble.NEWER: N_(
        "Your saved games are from a newer Threefold. They are left as they are, "
        "and nothing is saved now."
    ),
    Trouble.UNREADABLE_GAME: N_("One saved game can’t be read. The others are safe."),
}


def trouble_sentence(trouble: Trouble) -> str:
    return _(_TROUBLES[trouble])


def sentences_for(report: Trouble | Repair, database: Database) -> list[str]:
    """The notices for a report: one for a trouble, and for a repair one for each kind of loss."""
    if isinstance(report, Trouble):
        return [trouble_sentence(report)]
    losses = report.losses
    sentences = [_repair_sentence(losses, lost=_count_still_missing(losses, database))]
    if report.kept_as:
        sentences[0] += " " + _("The old file is kept as {name}.").format(name=report.kept_as.name)
    if count := len(losses.without_moves):
        text = ngettext(
            "{count} game keeps its score, but can’t be reviewed any more.",
            "{count} games keep their scores, but can’t be reviewed any more.",
            count,
        )
        sentences.append(text.format(count=count))
    if count := len(losses.set_back):
        text = ngettext(
            "{count} unfinished game came from the backup, and may lack its latest moves.",
            "{count} unfinished games came from the backup, and may lack their latest moves.",
            count,
        )
        sentences.append(text.format(count=count))
    if losses.stars_may_be_lost:
        sentences.append(_("Stars that the damaged games earned may be missing."))
    if losses.settings_may_be_lost:
        sentences.append(_("Some settings or players’ names may have been lost."))
    return sentences


def _count_still_missing(losses: Losses, database: Database) -> int:
    """Counts the lost games.

    The one being played has been saved again since, and so does not count.
    """
    query = "SELECT 1 FROM games WHERE id = ?"
    return sum(not database.rows(query, [game_id]) for game_id in losses.lost)


def _repair_sentence(losses: Losses, lost: int) -> str:
    if not losses.was_readable and losses.backup_day:
        text = _("Your saved games couldn’t be read. The backup of {day} is restored.")
        return text.format(day=formats.day(losses.backup_day))
    if not losses.was_readable:
        return _("Your saved games couldn’t be read, and there is no backup.")
    if losses.may_be_more:
        return _("Your saved games were damaged and have been repaired. Some may be missing.")
    if not lost:
        return _("Your saved games were damaged and have been repaired. No game is missing.")
    if losses.may_be_fewer:
        text = ngettext(
            "Your saved games were damaged and have been repaired. At most {count} game is lost.",
            "Your saved games were damaged and have been repaired. Up to {count} games are lost.",
            lost,
        )
    else:
        text = ngettext(
            "Your saved games were damaged and have been repaired. {count} game is lost.",
            "Your saved games were damaged and have been repaired. {count} games are lost.",
            lost,
        )
    return text.format(count=lost)
