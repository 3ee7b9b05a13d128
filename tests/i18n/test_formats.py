"""Numbers, times and dates follow the language."""

from datetime import date

import pytest
from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal

from game.i18n import formats
from game.i18n.language import _, languages, use_language


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("value", [0, 7.3, 999, 1_000, 1_234_567.8])
def test_numbers_are_written_as_the_unicode_locale_data_has_them(language, value):
    use_language([language])
    assert formats.number(value, 1) == format_decimal(value, "#,##0.0", locale=language)
    assert formats.number(value) == format_decimal(value, "#,##0", locale=language)


@pytest.mark.parametrize(("language", "pattern"), [("en", "d MMM y"), ("de", "d. MMM y")])
def test_dates_are_written_as_the_unicode_locale_data_has_them(language, pattern):
    use_language([language])
    for month in range(1, 13):
        day = date(2027, month, 2 * month)
        assert formats.day(day) == format_date(day, pattern, locale=language)


@pytest.mark.parametrize(("language", "text"), [("en", "1,234.6 s"), ("de", "1.234,6 s")])
def test_seconds(language, text):
    use_language([language])
    assert formats.seconds(1_234_560) == text
    assert formats.seconds(None) == formats.NOTHING


@pytest.mark.parametrize(
    ("ms", "text"), [(0, "0:00"), (59_999, "0:59"), (3_599_999, "59:59"), (3_661_000, "1:01:01")]
)
def test_the_clock(ms, text):
    assert formats.clock(ms) == text


@pytest.mark.parametrize("language", languages())
def test_a_week_begins_where_the_unicode_locale_data_has_it(language):
    use_language([language])
    regions = {"en": "en_GB", "de": "de_DE", "es": "es_ES", "fr": "fr_FR", "ru": "ru_RU"}
    locale = Locale.parse((regions | {"ja": "ja_JP"}).get(language, language))
    first_day = date(2027, 1, 4 + locale.first_week_day)  # The 4th is a Monday.
    assert formats.calendar_column(first_day) == 0
    monday = _("Mon Tue Wed Thu Fri Sat Sun").split()[0]
    assert formats.weekdays()[formats.calendar_column(date(2027, 1, 4))] == monday
