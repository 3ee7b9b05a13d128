"""Drawing needs a display for its pixel format, and fonts."""

import pygame
import pytest


@pytest.fixture
def easel():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((8, 8))
    yield
    pygame.quit()
