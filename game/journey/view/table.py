"""The table of a stage."""

from game.engine.state import State
from game.i18n.language import _
from game.journey.paths import stage_in
from game.journey.view.path_view import PathView
from game.screens.goals import GoalsTable
from game.screens.session import GameSession
from game.screens.table_view import TableView
from game.ui.widgets import Stat


class StageTable(GoalsTable):
    """The table of the stage's game, with the stage's name and goals in the header."""

    def __init__(self, path_view: PathView, session: GameSession[State], table: TableView) -> None:
        super().__init__(session, table)
        self._path_view, self._stage = path_view, stage_in(session.match.history)

    def figures(self) -> list[Stat]:
        return [self._path_view.figure(self._session.state)]

    def subtitle(self) -> str:
        return f"{self._stage.number}  {_(self._stage.name)}"
