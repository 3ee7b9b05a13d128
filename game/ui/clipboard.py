"""Copies to and pastes from the system's clipboard, which may be out of reach."""

import pygame


def copy(text: str) -> bool:
    """Copies a text. Returns false if that failed."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):  # SDL takes only UTF-8 without a NUL.
        return False
    return True


def paste() -> str:
    """The clipboard's text, or an empty one."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
