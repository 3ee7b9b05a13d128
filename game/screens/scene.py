"""What every screen is."""

from abc import ABC, abstractmethod

from game.art.skies import SKIES, Scenery
from game.store.settings import Setting, Settings
from game.ui.actions import Actions
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.keys import KeyPress
from game.ui.timeline import Timeline

OWN_SKY = ""
SKY = Setting("sky", OWN_SKY, (OWN_SKY, *SKIES))
EVENING = Scenery("dusk", seed=3, tall=1.2, dim=True)  # Behind lists and text.


class Scene(ABC):
    overlay = False  # The scene beneath shows through, dimmed.
    takes_text = False

    def __init__(self) -> None:
        self.time = time = Timeline()
        self.controls = Controls(lambda: time.now)
        self.arrived = 0.0
        self.takes_input_from = 0.0

    @abstractmethod
    def view(self, canvas: Canvas) -> None:
        """Describes the picture and the controls as they are now. It changes nothing."""

    @property
    def scenery(self) -> Scenery:
        return EVENING

    @property
    def music_intensity(self) -> float | None:
        """How far the driving music has built, from 0 to 1. None is for the calm piece."""
        return None

    @property
    def takes_input(self) -> bool:
        return self.time.now >= self.takes_input_from

    def actions(self) -> Actions:
        """What this scene does about each. Without its own BACK, it closes."""
        return {}

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is being covered or closed."""

    def tick(self) -> None:
        """A frame begins, and its input is still to come."""

    def on_focus_lost(self) -> None:
        """The player has left the window."""

    def take_key(self, key_press: KeyPress) -> bool:
        """True if the scene wants this very key, whatever it usually means."""
        return False

    def typed(self, text: str, by_place: str) -> None:
        """For a scene that takes text. `by_place` is what a US keyboard would have typed."""


def scenery_of(scene: Scene, settings: Settings) -> Scenery:
    """Under the sky that the player has chosen, if they have."""
    return scene.scenery._replace(sky=settings[SKY]) if settings[SKY] else scene.scenery
