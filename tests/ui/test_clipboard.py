"""Text that the system's clipboard can't hold."""

import pytest

from game.ui import clipboard


@pytest.mark.parametrize("text", ["a\0b", "/home/fran\udce7ais"], ids=["NUL", "not UTF-8"])
def test_it_is_refused_and_the_clipboard_keeps_what_it_had(launch, text):
    launch()
    assert clipboard.copy("Grüße")
    assert not clipboard.copy(text)
    assert clipboard.paste() == "Grüße"
