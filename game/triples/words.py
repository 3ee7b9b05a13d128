"""Kinds of triple in words."""

from game.words.language import _


def kind_name(kind: str) -> str:
    return {
        "differ1": _("One property differs"),
        "differ2": _("Two properties differ"),
        "differ3": _("Three properties differ"),
        "differ4": _("All four differ"),
        "number": _("The numbers differ"),
        "colour": _("The colours differ"),
        "filling": _("The fillings differ"),
        "form": _("The forms differ"),
    }[kind]


def blind_spot_sentence(kind: str) -> str:
    return {
        "differ1": _("You tend to pass over triples in which just one property differs."),
        "differ2": _("You tend to pass over triples in which two properties differ."),
        "differ3": _("You tend to pass over triples in which three properties differ."),
        "differ4": _("You tend to pass over triples in which all four properties differ."),
        "number": _("You tend to pass over triples in which the numbers differ."),
        "colour": _("You tend to pass over triples in which the colours differ."),
        "filling": _("You tend to pass over triples in which the fillings differ."),
        "form": _("You tend to pass over triples in which the forms differ."),
    }[kind]
