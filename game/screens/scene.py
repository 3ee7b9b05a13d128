"""`Scene`, the base class of every screen and dialog."""

from abc import ABC, abstractmethod

from game.art.skies import SKIES, Scenery
from game.engine.state import State
from game.store.game_rows import Game
from game.store.settings import Setting, Settings
from game.ui.actions import Actions
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.keys import KeyPress
from game.ui.timeline import Timeline

OWN_SKY = ""
SKY = Setting("sky", OWN_SKY, (OWN_SKY, *SKIES))
EVENING = Scenery("dusk", 0.92, seed=3, tall=0.55, dim=True)  # The scenery behind lists and text.


class Scene(ABC):
    """A screen or a dialog. Each has its own animation clock and its own controls."""

    overlay = False  # If true, the scene beneath shows through, dimmed.
    takes_text = False

    def __init__(self) -> None:
        self.time = time = Timeline()
        self.controls = Controls(lambda: time.now)
        self.arrived_at = 0.0
        self.takes_input_from = 0.0

    @abstractmethod
    def view(self, canvas: Canvas) -> None:
        """Adds the scene's pictures and controls to the canvas.

        It must not change anything else.
        """

    @property
    def scenery(self) -> Scenery:
        return EVENING

    @property
    def music_intensity(self) -> float | None:
        """How intense the driving music is, from 0 to 1. None chooses the calm music."""
        return None

    @property
    def takes_input(self) -> bool:
        return self.time.now >= self.takes_input_from

    @property
    def has_running_clock(self) -> bool:
        """Whether a stall now would cost the player time."""
        return False

    def shows(self, game: Game[State]) -> bool:
        """Whether this scene is the table or the ending of a game."""
        return False

    def actions(self) -> Actions:
        """What this scene does for each action. If it has nothing for BACK, that closes it."""
        return {}

    def enter(self) -> None:
        """Called when the scene comes to the top, for the first time or again."""

    def leave(self) -> None:
        """Called when the scene is covered or closed."""

    def tick(self) -> None:
        """Called at the start of each frame, before that frame's input."""

    def on_focus_lost(self) -> None:
        """Called when the player switches to another window, or their gamepad is unplugged."""

    def take_key(self, key_press: KeyPress) -> bool:
        """Offers the scene a key before its usual meaning applies.

        Returns true if the scene has used it.
        """
        return False

    def typed(self, text: str, by_place: str) -> None:
        """Receives typed text.

        `by_place` is what the same key would have typed on a US keyboard.
        """


def scenery_of(scene: Scene, settings: Settings) -> Scenery:
    """A scene's scenery, with the sky that the player has chosen in Settings, if any."""
    return scene.scenery._replace(sky=settings[SKY]) if settings[SKY] else scene.scenery
