"""The Scores screen."""

from functools import partial

from game.art.animals import animal
from game.art.ornaments import medal
from game.art.theme import Gap, Height, Radius, TextStyle, Tone
from game.engine.attempt import Reward
from game.engine.scoring import Scoring
from game.engine.standing import LISTED
from game.engine.state import State
from game.i18n import formats
from game.i18n.language import _
from game.screens.dialogs import Question
from game.screens.game_panel import GamePanel
from game.screens.mode_view import Insights, ModeView
from game.screens.names import shown_name
from game.screens.plugin import PluginRegistry
from game.screens.review import ReviewScene
from game.screens.scene import Scene
from game.screens.score_chart import view_best, view_results
from game.screens.score_lists import (
    ScoreList,
    labelled_lists,
    list_to_open,
    page_to_open,
    scores_pages,
)
from game.screens.services import Services
from game.store.records import Record
from game.ui.buttons import Button, button, button_row, footer
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import Control, ScrollArea
from game.ui.geometry import Box
from game.ui.tabs import tabs
from game.ui.widgets import flat_control, rule

# Only so many of the latest games are charted, so that a long history opens quickly.
_CHARTED = 240
_BEST_HEIGHT = 160
_WIDEST_HISTORY = 1100
_NARROWEST_FIGURE = 150
_BEST, _HISTORY, _EVERYONE = "best", "history", "everyone"


class ScoresScene(Scene):
    """Shows each score list's ten best games, its history, and a chart of the player's results."""

    def __init__(self, services: Services, plugins: PluginRegistry) -> None:
        super().__init__()
        self._services = services
        pages = scores_pages(plugins)
        self._pages = {page.name: page for page in pages}
        self._list = _BEST
        self._everyone = [player.id for player in services.players.all]
        self._choose_page(page_to_open(services, pages).name)

    def enter(self) -> None:
        self._load()

    def view(self, canvas: Canvas) -> None:
        page = canvas.page.middle(min(canvas.page.w, 1680))
        top, score_lists, body, _foot = page.split_rows(
            Height.BUTTON, Height.TAB, None, Height.BUTTON, gap=Gap.M
        )
        titles = [(name, _(each.title)) for name, each in self._pages.items()]
        tabs(
            canvas,
            top,
            name="page",
            choices=titles,
            chosen=self._page.name,
            choose=self._choose_page,
            kind=TextStyle.LABEL,
        )
        if len(labels := list(self._labels.items())) > 1:
            row = score_lists.middle(min(score_lists.w, 300 * len(labels)))
            tabs(
                canvas,
                row,
                name="board",
                choices=labels,
                chosen=self._score_list,
                choose=self._choose_score_list,
            )
        else:
            body = body.trimmed(top=score_lists.y - body.y)
        if self._played and not self._has_list:
            self._view_list(canvas, body.middle(min(body.w, _WIDEST_HISTORY)))
        elif self._played:
            left, right = body.columns((1.15, 1), Gap.M)
            self._view_list(canvas, left)
            self._view_progress(canvas, right)
        else:
            self._view_invitation(canvas, body)
        reset = Button("reset", _("Reset highscores"), self._ask_reset if self._best else None)
        back = Button("back", _("Back"), self._services.stack.pop, "back", primary=self._played)
        # Nobody may reset the games of another player.
        can_reset = self._has_list and self._list != _EVERYONE
        links = self._mode_view.links(self._services)
        footer(canvas, [*links, reset, back] if can_reset else [*links, back])

    @property
    def _mode_view(self) -> ModeView[State]:
        return next(each for each in self._page.modes if each.mode.name == self._score_list.mode)

    @property
    def _scoring(self) -> Scoring:
        return self._mode_view.mode.scoring_for(self._score_list.option)

    @property
    def _has_list(self) -> bool:
        """Whether the chosen tab has a score list, and not just a history."""
        return self._mode_view.mode.option(self._score_list.option).ranked

    def _view_invitation(self, canvas: Canvas, box: Box) -> None:
        picture, text, row = box.middle(760, 460).split_rows(None, Height.ROW, Height.BUTTON)
        canvas.picture(medal, picture.square(), None)
        has_a_score = _("Nothing here yet. Your first game sets the score to beat.")
        canvas.text(has_a_score if self._has_list else _("Nothing here yet."), text)
        play = Button("play", _("Play a first game"), self._play, "play", primary=True)
        button(canvas, row.middle(460), play)

    def _view_list(self, canvas: Canvas, box: Box) -> None:
        bar, rows, foot = box.inset(Gap.M, Gap.S - 2).split_rows(
            Height.TAB, None, Height.TAB, gap=2
        )
        lists = [(_BEST, _("Ten best")), (_HISTORY, _("History"))]
        if len(self._services.players.all) > 1:
            lists.append((_EVERYONE, _("Everyone")))
        if self._has_list:
            tabs(
                canvas, bar, name="list", choices=lists, chosen=self._list, choose=self._choose_list
            )
        else:
            canvas.text(_("History"), bar, TextStyle.LABEL)
        widths = (
            canvas.text_width(self._headline(each), TextStyle.STRONG) for each in self._records
        )
        figure_width = max([_NARROWEST_FIGURE, *widths])
        for index, (row, record) in enumerate(zip(rows.rows(LISTED), self._records, strict=False)):
            self._view_record(canvas, row, record, index, figure_width)
        more = len(self._records) > LISTED
        if self._skip or more:
            canvas.scroll_areas.append(ScrollArea(rows, rows.h / LISTED, self._scroll))
        if not self._records:
            canvas.text(_("No highscore yet"), rows, tone=Tone.DIM)
        elif self._skip or more:
            newer = partial(self._scroll, -LISTED) if self._skip else None
            older = partial(self._scroll, LISTED) if more else None
            pages = [Button("newer", _("Newer"), newer), Button("older", _("Older"), older)]
            button_row(canvas, foot, pages)
        else:
            order_note = self._scoring.order_note if self._list != _HISTORY else ""
            text = _(order_note) if order_note else _("Choose a game to review it.")
            canvas.text(text, foot, TextStyle.CAPTION, Tone.DIM)

    def _view_record(
        self, canvas: Canvas, row: Box, record: Record, index: int, figure_width: float
    ) -> None:
        rule(canvas, row)
        control = Control(("game", index), row, partial(self._review, record))
        flat_control(canvas, control, Radius.SMALL)
        together = self._list == _EVERYONE
        place, head, figure, detail, day = row.inset(Gap.S, 0).split_columns(
            Gap.L, row.h - Gap.S, figure_width, None, 220 if together else 165, gap=Gap.S
        )
        mode, player = self._mode_view.mode, self._services.players[record.player]
        note = formats.with_help(self._scoring.detail(record.figures), record.helped)
        if not self._has_list and len(mode.options_in_history(record.option)) > 1:
            note = formats.joined(mode.label(record.option), note)
        if self._list != _HISTORY:
            canvas.text(str(index + 1), place, TextStyle.NOTE, Tone.DIM, RIGHT)
        elif self._has_list and not (record.rank and record.attempt(mode).earns(Reward.RECORD)):
            note = formats.unranked(note)
        if name := player.animal if together else self._medal(record):
            canvas.picture(animal, head.square(), name)
        tone = Tone.GOLD if index == 0 and self._list != _HISTORY else Tone.TEXT
        canvas.text(self._headline(record), figure, TextStyle.STRONG, tone, LEFT)
        canvas.text(note, detail, TextStyle.CAPTION, Tone.DIM, LEFT)
        if together:
            canvas.name(
                shown_name(self._services.players, player), day, TextStyle.CAPTION, Tone.DIM, RIGHT
            )
        else:
            canvas.text(formats.day(record.day), day, TextStyle.CAPTION, Tone.DIM, RIGHT)

    def _view_progress(self, canvas: Canvas, box: Box) -> None:
        if self._best:
            top, box = box.split_rows(_BEST_HEIGHT, None)
            view_best(canvas, top, self._headline(self._best[0]), self._medal(self._best[0]))
        view_results(
            canvas, box, scoring=self._scoring, recent=self._recent, insights=self._insights
        )

    def _headline(self, record: Record) -> str:
        return self._scoring.headline(record.figures)

    def _medal(self, record: Record) -> str | None:
        return record.attempt(self._mode_view.mode).medal(record.rank)

    def _choose_page(self, name: str) -> None:
        self._page = self._pages[name]
        self._labels = labelled_lists(self._services, self._page)
        self._choose_score_list(list_to_open(self._services, self._labels))

    def _choose_score_list(self, score_list: ScoreList) -> None:
        self._score_list, self._skip = score_list, 0
        self._work_out_insights()
        self._load()
        if not self._records:
            self._choose_list(next((name for name, rows in self._lists.items() if rows), _BEST))

    def _choose_list(self, name: str) -> None:
        self._list, self._skip = name, 0
        self._load()

    def _scroll(self, rows: int) -> None:
        if rows < 0 or len(self._records) > LISTED:
            self._skip = max(0, self._skip + rows)
            self._load()

    def _work_out_insights(self) -> None:
        self._insights = Insights()
        if self._has_list:
            job = self._mode_view.insights(self._services, self._score_list.option)
            self.time.start_job(job, self._show_insights)

    def _show_insights(self, insights: Insights) -> None:
        self._insights = insights

    def _load(self) -> None:
        records, mode = self._services.records, self._mode_view.mode
        _name, option, rules = self._score_list
        history = records.latest(mode, mode.options_in_history(option), LISTED + 1, self._skip)
        self._best = records.best(mode, option, rules=rules)
        together = records.best(mode, option, rules=rules, players=self._everyone)
        self._played = bool(history or together)
        self._lists = {_BEST: self._best, _HISTORY: history, _EVERYONE: together}
        self._records = self._lists[self._list]
        self._recent = records.latest_of_new_deals(mode, option, rules, _CHARTED)[::-1]

    def _review(self, record: Record) -> None:
        services, mode, day = self._services, self._mode_view.mode, record.seed
        if mode.is_daily and self._has_yet_to_play(day):
            services.notices.tell(_("That would give the puzzle away. Play it first."))
        elif game := services.games.load(record.id):
            services.stack.push(ReviewScene(services, self._mode_view, game))
        else:
            services.notices.tell(_("This game’s moves are lost, so it can’t be reviewed."))

    def _has_yet_to_play(self, day: int) -> bool:
        """Whether the player's first attempt at a day's puzzle is still to come, or under way."""
        services, mode = self._services, self._mode_view.mode
        if services.records.of_seeds(mode, range(day, day + 1)):
            return False
        is_past = day < services.environment.today.toordinal()
        return not is_past or services.games.unfinished(mode, seed=day) is not None

    def _play(self) -> None:
        scene = self._page.open(self._services)
        if isinstance(scene, GamePanel):
            scene.choose_for(self._mode_view.mode, self._score_list.option)
        self._services.stack.push(scene)

    def _ask_reset(self) -> None:
        stack = self._services.stack
        text = _("Your best games of {game} leave the list. Your history is kept.")
        text = text.format(game=self._mode_view.mode.full_title(self._score_list.option))
        stack.push(
            Question(
                stack=stack,
                title=_("Reset highscores?"),
                text=text,
                yes=_("Reset"),
                callback=self._reset,
            )
        )

    def _reset(self) -> None:
        self._services.records.reset(
            self._mode_view.mode, self._score_list.option, self._score_list.rules
        )
        self._work_out_insights()
        self._load()
