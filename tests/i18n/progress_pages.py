"""The states of the progress page that take weeks of play to reach."""

from datetime import timedelta

from game.engine.attempt import Origin
from game.triples.blind_spots import Evidence
from game.triples.drills import SLOWEST
from game.triples.kinds import KINDS
from game.triples.progress import Period, Trend, monday_of
from game.triples.stored_progress import BlindSpot, Progress
from game.triples.view.progress import ProgressScene
from tests.i18n.screens import home, show, thought
from tests.support.actions import finished_triples


def progress_pages(driver, patch):
    def page(progress):
        patch.setattr("game.triples.view.progress.stored_progress", thought(progress))
        show(driver, ProgressScene(driver.services))

    home(driver, "train", SLOWEST, "new")
    yield "too few tables for a drill"
    driver.send(after=20_000)
    show(driver, ProgressScene(driver.services))
    yield "progress, before any game"
    driver.services.games.begin(finished_triples(1), Origin.NEW)
    show(driver, ProgressScene(driver.services))
    yield "progress, after a game that kept no wrong picks"
    today = driver.services.environment.today
    weeks = [
        Period(monday_of(today) - timedelta(weeks=ago), 6_000 + 4_500 * ago)
        for ago in reversed(range(8))
    ]
    progress = Progress(
        periods=weeks,
        by_week=True,
        trend=Trend(40, gain_ms=12_300),
        ms_by_differences={1: 4_200, 2: 8_100, 3: 12_900, 4: 128_000},
        wrong_share=0.12,
        earlier_wrong_share=1.0,
        blind_spot=None,
        slowest_tables=[],
    )
    for number, kind in enumerate(KINDS):
        weak = BlindSpot(kind, Evidence(188, 28, 88.0), is_shrinking=number % 2 == 0)
        page(progress._replace(blind_spot=weak))
        yield f"progress, blind to {kind}"
    days = [Period(today - timedelta(days=ago), 200_000 - ago * 99_000) for ago in (2, 1, 0)]
    for gain_ms in (0, -12_300):
        page(progress._replace(periods=days, by_week=False, trend=Trend(40, gain_ms)))
        yield "progress, without getting faster"


ROUTES = (progress_pages,)
