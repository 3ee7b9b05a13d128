"""The system's clipboard, which may be out of reach."""

import pygame


def copy(text: str) -> bool:
    """False if the text did not get there."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):  # SDL takes only UTF-8 without a NUL.
        return False
    return True


def paste() -> str:
    """Empty if there is no text to be had."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
