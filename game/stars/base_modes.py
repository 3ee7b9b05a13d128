"""What all modes of Stars have in common."""

from game.engine.history import GameHistory
from game.engine.mode import Fields, Mode, Outcomes
from game.engine.search import BackgroundJob, SolverAnswer, TimeSlices
from game.stars import solver
from game.stars.pack import PACK
from game.stars.rules import Stars


def stars_fields(state: Stars) -> Fields:
    twist, spots = state.twist, state.layout.spots
    fields: Fields = {"key": twist.key, "locked": list(twist.locked)} if twist.locked else {}
    fields |= {"frozen": list(twist.frozen)} if twist.frozen else {}
    fields |= {"pile": [PACK.names[card] for card in state.pile]} if twist.open else {}
    return fields | {
        "deck": len(state.pile),
        "table": [
            {"card": PACK.names[card] if state.shows(place) else "??", "x": x, "y": y}
            if state.holds(place)
            else None
            for place, (card, (x, y)) in enumerate(zip(state.cards, spots, strict=True))
        ],
        "run": state.run,
        "timer": state.timer,
        "waste": PACK.names[state.waste],
        "wild": state.wild,
        "cleared": state.cleared,
        "layout": state.layout.name,
    }


class StarsMode(Mode[Stars]):
    """A game of peaks solitaire."""

    def start(self, option: str, dealt: str, rules_version: int) -> Stars:
        return Stars.start(option, dealt)

    def bot_fields(self, option: str, state: Stars) -> Fields:
        return stars_fields(state)

    def ended_without_win(self, history: GameHistory[Stars]) -> bool:
        """A game of many levels is played for points, and so is neither won nor lost."""
        return history.state.twist.one_level and not history.state.cleared

    def options_in_history(self, option: str) -> list[str]:
        """Practice has no list, and so its games are shown with the timed ones."""
        return [each.name for each in self.options]

    def solve(
        self, history: GameHistory[Stars], outcomes: Outcomes[Stars], slices: TimeSlices
    ) -> BackgroundJob[SolverAnswer]:
        return solver.solve(history.state, slices)


class OneLevelMode(StarsMode):
    """A single untimed level."""

    def bot_fields(self, option: str, state: Stars) -> Fields:
        return {"practice": False, **stars_fields(state)}
