"""Words that go into other sentences, and so may need several grammatical forms."""

from typing import Self


class Phrase(str):
    """A translation that may list its forms, as in "rojo|roja|rojos|rojas".

    It reads as its first form. A sentence asks for another by its number, as in "{colour:3}".
    """

    __slots__ = ("_forms",)
    _forms: list[str]

    def __new__(cls, translation: str) -> Self:
        forms = translation.split("|")
        phrase = super().__new__(cls, forms[0])
        phrase._forms = forms
        return phrase

    def __format__(self, number: str) -> str:
        """A word that does not change has fewer forms, and its last one serves for the rest."""
        return self._forms[min(int(number or 1), len(self._forms)) - 1]
