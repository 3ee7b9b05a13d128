"""Works out which score lists a page of Scores has, and which of them to open first."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.mode import Mode
from game.engine.state import State
from game.i18n import formats
from game.screens.plugin import PluginRegistry, ScoresPage
from game.screens.services import Services


class ScoreList(NamedTuple):
    """Names one score list. Each version of a mode's rules has its own."""

    mode: str
    option: str
    rules: int


def scores_pages(plugins: PluginRegistry) -> list[ScoresPage]:
    """A page for each tile of the menu, and then the others."""
    of_tiles = [
        ScoresPage(tile.name, tile.title, tile.modes, tile.open)
        for plugin in plugins.all
        for tile in plugin.tiles
    ]
    return of_tiles + [page for plugin in plugins.all for page in plugin.pages]


def labelled_lists(services: Services, page: ScoresPage) -> dict[ScoreList, str]:
    """The labels of a page's lists. One of earlier rules is left out while it is empty."""
    labels = {}
    for mode in (mode_view.mode for mode_view in page.modes):
        for rules in reversed(mode.rules_versions):
            for option in _options_with_a_tab(mode):
                score_list = ScoreList(mode.name, option, rules)
                short_label = mode.label(option) if mode is page.modes[0].mode else ""
                label = short_label or mode.full_title(option)
                if rules == mode.rules_version:
                    labels[score_list] = label
                elif _has_a_score(services, score_list):
                    labels[score_list] = formats.joined(label, mode.name_of_rules(rules))
    return labels


def list_to_open(services: Services, lists: Iterable[ScoreList]) -> ScoreList:
    """Of these lists, the one that was last played, or else one that has any game."""
    return max(lists, key=lambda each: _recency(services, each))


def page_to_open(services: Services, pages: list[ScoresPage]) -> ScoresPage:
    def recency(page: ScoresPage) -> tuple[int, bool]:
        return max(_recency(services, each) for each in labelled_lists(services, page))

    return max(pages, key=recency)


def _recency(services: Services, score_list: ScoreList) -> tuple[int, bool]:
    """A sort key: the id of the player's latest game on a list, and whether it has any score."""
    mode = services.modes[score_list.mode]
    latest = services.records.latest(mode, mode.options_in_history(score_list.option), 1)
    is_its_own = latest and latest[0].rules == score_list.rules
    return latest[0].id if is_its_own else 0, _has_a_score(services, score_list)


def _has_a_score(services: Services, score_list: ScoreList) -> bool:
    mode, everyone = services.modes[score_list.mode], [each.id for each in services.players.all]
    return bool(services.records.best(mode, score_list.option, 1, score_list.rules, everyone))


def _options_with_a_tab(mode: Mode[State]) -> list[str]:
    """The options that have a score list, and those whose games are in no other's history."""
    options = mode.ranked_options
    for option in mode.options:
        if not any(option.name in mode.options_in_history(each) for each in options):
            options.append(option.name)
    return options
