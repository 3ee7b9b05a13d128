"""The stack of open scenes."""

from game.screens.scene import Scene


class SceneStack:
    """The open scenes. The menu is at the bottom, and the one on top gets the input."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.running = True

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def base(self) -> Scene:
        """The scene that fills the screen, under any dialogs."""
        return next((scene for scene in reversed(self.scenes) if not scene.overlay), self.top)

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene])

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._show(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._show([*self.scenes[:-1], scene])

    def home(self, *then: Scene) -> None:
        """Closes every scene but the menu, and then opens these over it."""
        self._show([self.scenes[0], *then])

    def quit(self) -> None:
        self.running = False

    def _show(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.top.leave()
        for closed in self.scenes:
            if closed not in scenes:
                # Its background job may be a solver's search, which holds much memory.
                closed.time.cancel_job()
        self.scenes = scenes
        self.top.arrived_at = self.top.time.now
        self.top.controls.pressed = None
        self.top.enter()
