"""The one rule for what an attempt at a game earns, and for what help costs.

It goes by where the game came from and by the help that was used. Every screen that mentions a
reward or a price takes its words from here. docs/playing.md has the rule as a table.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, Self

from game.engine.goals import Achievements, Star
from game.engine.help import Help
from game.engine.history import GameHistory
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.standing import medal_for, medal_progress
from game.engine.state import Rank, S_co, State
from game.i18n import formats
from game.i18n.language import N_, _, ngettext


class Origin(StrEnum):
    """Where a game came from. The values are stored."""

    NEW = "new"  # A random deal, or the first look at today's puzzle.
    CODE = "code"
    REPLAY = "replay"  # A deal that the player has seen before.
    REOPENED = "reopened"  # It goes on from the middle of a finished game.
    PAST_DAY = "past day"
    EARLY = "early"  # The puzzle of a day that had not yet come.
    LOCKED = "locked"  # A stage or a level that the player had not yet reached.

    @property
    def on_second_look(self) -> "Origin":
        """What it becomes once the player has seen the same deal in another game."""
        is_first_look = self in (Origin.NEW, Origin.CODE, Origin.PAST_DAY)
        return Origin.REPLAY if is_first_look else self


class Reward(Enum):
    """Something that an attempt can count for."""

    RECORD = auto()  # A place on a list, the day's result, or a win or loss against a rival.
    MEDAL = auto()
    STARS = auto()
    STREAK = auto()
    GHOST = auto()  # Being the player's own best game of a deal, to be raced later.
    CHALLENGE = auto()  # Being sent to a friend, or being judged against a friend's game.


_RACES = {Reward.GHOST, Reward.CHALLENGE}
_REWARDS_BY_ORIGIN = {
    Origin.NEW: set(Reward),
    Origin.CODE: {Reward.STARS, Reward.STREAK, *_RACES},
    Origin.REPLAY: {Reward.STREAK, *_RACES},
    Origin.REOPENED: set(),
    Origin.PAST_DAY: _RACES,
    Origin.EARLY: _RACES,
    Origin.LOCKED: _RACES,
}
_CAUSES = {
    Origin.CODE: N_("This deal comes from a code."),
    Origin.REPLAY: N_("You have seen this deal before."),
    Origin.REOPENED: N_("This game was reopened from its review."),
    Origin.PAST_DAY: N_("This is a past day’s puzzle."),
    Origin.EARLY: N_("This puzzle was opened before its day."),
    Origin.LOCKED: N_("You had not come this far when this try began."),
}


class Price(NamedTuple):
    """What a piece of help would cost, in the player's language."""

    label: str  # A few words for its control.
    is_free: bool = False
    warning: str = ""  # If there is one, the player is asked first.


def free_price() -> Price:
    return Price(_("no extra cost"), is_free=True)


@dataclass(frozen=True, kw_only=True)
class Attempt(Generic[S_co]):
    """All that decides what a game may earn."""

    mode: Mode[S_co]
    option: str
    origin: Origin
    help: frozenset[Help] = frozenset()
    rules: int | None = None  # The version of the rules, unless it is the newest.

    def earns(self, reward: Reward) -> bool:
        """Whether this attempt counts for a reward, if it is played well enough."""
        return self._origin_allows(reward) and self._help_allows(reward)

    def with_help(self, *kinds: Help) -> Self:
        return replace(self, help=self.help.union(kinds))

    def medal(self, rank: Rank | None) -> str | None:
        """The animal whose medal a result earns, if any."""
        return medal_for(self._as_shown(rank), self.medal_thresholds)

    def medal_progress(self, rank: Rank | None) -> float:
        return medal_progress(self._as_shown(rank), self.medal_thresholds)

    @property
    def medal_thresholds(self) -> Sequence[Rank]:
        """What each medal takes. There are none if this attempt can't earn one."""
        if not self.earns(Reward.MEDAL):
            return ()
        option, rules = self.mode.option(self.option), self.rules or self.mode.rules_version
        return option.earlier_thresholds.get(rules, option.medal_thresholds)

    def keeps_streak(self, *, puzzle: date, begun: date, solved: date) -> bool:
        """Whether solving a day's puzzle counts towards the streak.

        A puzzle that was begun on its day may be solved on the next. After a journey to the west,
        the calendar may even show the day before.
        """
        is_on_time = solved == puzzle or (begun == puzzle and (solved - puzzle).days <= 1)
        return is_on_time and self.earns(Reward.STREAK)

    @property
    def giving_up_loses(self) -> bool:
        """Whether starting a new game in place of this one counts as a loss."""
        return self.earns(Reward.RECORD) and self.mode.option(self.option).counts_losses

    def why_not(self) -> str:
        """Two sentences on what this attempt misses and why. Empty if it misses nothing."""
        missed = self._missed()
        if not missed:
            return ""
        if Help.SOLUTION in self.help:
            cause = _("You were shown how to win.")
        elif not self._origin_allows(missed[0]):
            cause = _(_CAUSES[self.origin])
        elif Reward.RECORD in missed:
            cause = _("A triple was shown.")
        else:
            cause = _("You had help.")
        return f"{cause} {self._effect(missed)}"

    def reminder(self) -> str:
        """A few words for the header, while an attempt that sets no record is played."""
        missed = self._missed()
        if Reward.STARS in missed:
            return _("Earns no stars")
        if Reward.STREAK in missed:
            return _("No result, and no streak")
        return _("Sets no record") if Reward.RECORD in missed else ""

    def price_of(
        self,
        kind: Help,
        history: GameHistory[S_co],
        owned_stars: Container[Star],
        penalty_ms: int = 0,
    ) -> Price:
        """What some help would cost in the present position. A penalty is added to the clock."""
        # Rewinding takes moves back as well.
        after = self.with_help(kind, Help.UNDO) if kind is Help.REWIND else self.with_help(kind)
        later = replace(
            history, help=after.help, state=history.state.at(history.state.now + penalty_ms)
        )
        lost = [
            reward for reward in self._offered() if self.earns(reward) and not after.earns(reward)
        ]
        if Reward.RECORD in lost:
            warning = _("This puzzle will have no time. Solving it still keeps your streak.")
            return Price(_("forfeits the day’s time"), warning=warning)
        if penalty_ms:
            always = f"+{formats.seconds(penalty_ms, 0)}"
        elif kind in self.mode.help_without_result:
            always = _("forfeits the time")
        else:
            always = _("doesn’t score") if kind is Help.SHOWN else ""
        if goals := self._goals_forfeited(history, later, owned_stars):
            label = ngettext("costs {count} star", "costs {count} stars", len(goals))
            if kind is Help.REWIND and len(goals) > 1:  # It may find nothing to take back.
                label = _("costs up to {count} stars")
            warning = ngettext(
                "A star is at stake in this try: {goals}.",
                "Stars are at stake in this try: {goals}.",
                len(goals),
            ).format(goals=formats.listed(goals))
            was_asked = kind in self.help and not penalty_ms
            label = formats.joined(always, label.format(count=len(goals)))
            return Price(label, warning="" if was_asked else warning)
        if Reward.MEDAL in lost:
            return Price(formats.joined(always, _("no medal")))
        if always or not self.help:
            return Price(always or _("counts as help"))
        return free_price()

    def price_of_reopening(self, *kinds: Help) -> Price:
        """What it means to go on from the middle of this finished game, with this further help."""
        reopened = replace(self.with_help(*kinds), origin=Origin.REOPENED)
        can_earn = self.mode.gives_stars and reopened.earns(Reward.STARS)
        if not can_earn:
            return Price(_("earns nothing"))
        return Price(
            _("counts as a hint and an undo") if Help.REWIND in kinds else _("counts as help")
        )

    def _origin_allows(self, reward: Reward) -> bool:
        if reward is Reward.STARS and self.origin in (Origin.REPLAY, Origin.REOPENED):
            # Where every try has the same cards, getting to know them is part of the puzzle.
            return self.mode.has_fixed_deal(self.option)
        return reward in _REWARDS_BY_ORIGIN[self.origin]

    def _help_allows(self, reward: Reward) -> bool:
        if Help.SOLUTION in self.help:
            return False
        if reward is Reward.RECORD:
            return self.help.isdisjoint(self.mode.help_without_result)
        if reward in (Reward.MEDAL, Reward.GHOST):
            return self.help <= self.mode.fair_help(self.option)
        return True

    def _offered(self) -> list[Reward]:
        """The rewards that this way of playing has at all, the most important first."""
        option = self.mode.option(self.option)
        has_reward = {
            Reward.STARS: self.mode.gives_stars,
            Reward.RECORD: option.ranked,
            Reward.STREAK: self.mode.is_daily,
            Reward.MEDAL: bool(option.medal_thresholds),
        }
        return [reward for reward, is_offered in has_reward.items() if is_offered]

    def _missed(self) -> list[Reward]:
        return [reward for reward in self._offered() if not self.earns(reward)]

    def _effect(self, missed: list[Reward]) -> str:
        if self.origin is Origin.LOCKED:
            return _("It earns no stars, and opens nothing.")
        if Reward.STARS in missed:
            return _("This try earns no stars.")
        if Reward.STREAK in missed:
            return _("It sets no result, and doesn’t count towards your streak.")
        if Reward.RECORD not in missed:
            return _("This game earns no medal.")
        if self.mode.is_daily and self.origin is not Origin.NEW:
            return _("Only the first attempt sets the day’s result.")
        if Reward.MEDAL in missed:
            return _("This game sets no record, and earns no medal.")
        return _("This game sets no record.")

    def _goals_forfeited(
        self, now: GameHistory[S_co], later: GameHistory[S_co], owned_stars: Container[Star]
    ) -> list[str]:
        """The texts of the goals whose stars could be earned now, but not later."""
        if not self.earns(Reward.STARS):
            return []
        return [
            goal.text
            for goal, afterwards in zip(self.mode.goals(now), self.mode.goals(later), strict=True)
            if afterwards.failed and not (goal.failed or goal.star in owned_stars)
        ]

    def _as_shown(self, rank: Rank | None) -> Rank | None:
        return self.mode.scoring_for(self.option).as_shown(rank) if rank else None


def origin_of(
    match: Match[State],
    opened_as: Origin,
    *,
    today: date,
    is_seen: bool,
    achievements: Achievements,
) -> Origin:
    """The origin of a game that is about to begin, given how the player has opened it."""
    mode = match.mode
    if mode.is_locked(match.option, match.seed, achievements):
        return Origin.LOCKED
    if mode.is_daily and match.seed > today.toordinal():
        return Origin.EARLY
    if mode.is_daily and opened_as in (Origin.NEW, Origin.CODE):
        opened_as = Origin.NEW if match.seed == today.toordinal() else Origin.PAST_DAY
    return opened_as.on_second_look if is_seen else opened_as
