"""Writes numbers, times and dates in the way of the current language."""

from collections.abc import Iterable
from datetime import date

from game.i18n.language import _, ngettext, pgettext, words_in

NOTHING = "–"


def number(value: float, decimals: int = 0) -> str:
    marks = {",": pgettext("thousands separator", ","), ".": pgettext("decimal separator", ".")}
    return f"{value:,.{decimals}f}".translate(str.maketrans({**marks, "-": "−"}))


def points_text(count: float) -> str:
    return ngettext("{count} point", "{count} points", int(count)).format(count=number(count))


def seconds(ms: float | None, decimals: int = 1) -> str:
    if ms is None:
        return NOTHING
    return _("{seconds} s").format(seconds=number(ms / 1000, decimals))


def clock(ms: float) -> str:
    """A time as minutes and seconds, such as 1:05."""
    minutes, second = divmod(int(ms) // 1000, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def on_the_clock(ms: float) -> int:
    """A time cut to the whole seconds that `clock` shows, in milliseconds."""
    return int(ms) // 1000 * 1000


def unranked(detail: str) -> str:
    return _("{detail}, unranked").format(detail=detail) if detail else _("Unranked")


def with_help(detail: str, helped: bool) -> str:
    if not helped:
        return detail
    return _("{detail}, with help").format(detail=detail) if detail else _("With help")


def day(when: date) -> str:
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return _("{day} {month} {year}").format(
        day=when.day, month=months[when.month - 1], year=when.year
    )


def day_and_month(when: date) -> str:
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return _("{day} {month}").format(day=when.day, month=months[when.month - 1])


def hundredths(ms: float) -> str:
    return seconds(ms, 2)


def time_apart(one_ms: float, other_ms: float) -> str:
    """The difference between two times. It is never written as zero, so that a narrow win shows."""
    ms = abs(one_ms - other_ms)
    if ms < 10:
        return _("less than {time}").format(time=hundredths(10))
    return hundredths(ms) if ms < 60_000 else clock(ms)


def listed(items: Iterable[str], language: str = "") -> str:
    return words_in(language).pgettext("between the items of a list", ", ").join(items)


def labelled(label: str, text: str, language: str = "") -> str:
    """Puts a label before a text, such as the name of whoever says it."""
    return words_in(language).gettext("{label}: {text}").format(label=label, text=text)


def sentence(clause: str) -> str:
    return clause + pgettext("full stop", ".")


def joined(*parts: str) -> str:
    """Joins the parts that are not empty, with a dot between them."""
    return " · ".join(filter(None, parts))


def month(when: date) -> str:
    names = _(
        "January February March April May June July August September October November December"
    )
    return _("{month} {year}").format(month=names.split()[when.month - 1], year=when.year)


def weekdays() -> list[str]:
    """The headings of a calendar's columns."""
    names = _("Mon Tue Wed Thu Fri Sat Sun").split()
    return names[_first_weekday() :] + names[: _first_weekday()]


def calendar_column(when: date) -> int:
    return (when.weekday() - _first_weekday()) % 7


def _first_weekday() -> int:
    return int(pgettext("the first day of the week: 0 is Monday, and 6 is Sunday", "0"))
