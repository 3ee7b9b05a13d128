"""The rules of Stars, which is peaks solitaire with a timer, runs and a wildcard."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.engine.state import Card, Cards, Event, Move, Rank, Result, RuleError, State
from game.stars.layouts import Layout
from game.stars.pack import PACK, are_neighbours

PRACTICE = "practice"
FULL_TIMER = 200
BONUS_PER_CARD = 1_000
WILD_BONUS = 5_000
THAWING_RUN = 3  # A frozen card can be played only as the third card of a run, or later.
NOT_CLEARED = 1_000_000  # More than any level scores. In a rank, it puts a loss below every win.
_GRAMMAR = {"play": (1,), "draw": (0,), "wild": (1,), "next": (0,), "undo": (0,), "end": (0,)}


@dataclass(frozen=True)
class Played(Event):
    """The event that a card has been played from the table."""

    place: int
    points: int


@dataclass(frozen=True)
class Drew(Event):
    """The event that a card has been drawn, by the player or by the timer."""

    broken_run: int
    by_timer: bool


class WentWild(Event):
    """The event that the wildcard has been used."""


class NextLevel(Event):
    """The event that the next level has been dealt."""


def points(timer: int, run: int) -> int:
    """The points for one card, from the timer and the length of the run with that card."""
    return timer + (100 + 20 * run) * run


class Twist(NamedTuple):
    """The ways in which a level differs from the usual rules."""

    one_level: bool = False  # Clearing it ends the game.
    open: bool = False  # Covered cards lie face up too, and the draw pile is in view.
    shown: tuple[int, ...] = ()  # The places whose cards lie face up from the start.
    untimed: bool = False
    # It has no undo, the wildcard spins and only the score ranks, though there is no timer.
    strict: bool = False
    tick_ms: int | None = None  # The length of one tick of the timer, if it is not the usual one.
    draws: int | None = None  # The size of the draw pile, if it is shorter than usual.
    # The place of the card that unlocks the locked places when it is played.
    key: int | None = None
    locked: tuple[int, ...] = ()
    frozen: tuple[int, ...] = ()


class Level(NamedTuple):
    """A layout and its deck.

    The deck has a card for each spot, then the first discard, then the draw pile.
    """

    layout: Layout
    deck: Cards

    @classmethod
    def read(cls, text: str) -> Self:
        name, spots, cards = text.split("; ")
        return cls(Layout.read(name, spots), PACK.deck(cards.split()))

    def write(self) -> str:
        return "; ".join((self.layout.name, self.layout.write_spots(), PACK.write(self.deck)))


@dataclass(frozen=True, kw_only=True)
class Stars(State):
    """The state of a game of Stars. The dealer's outcome for the move `next` is the new level."""

    practice: bool
    layout: Layout
    cards: Cards  # The card dealt to each place.
    remaining: int  # A bit mask of the places that still hold their card.
    waste: Card
    pile: Cards
    twist: Twist = Twist()  # noqa: RUF009 (it is frozen)
    one_layout: bool = False  # Whether every level has this same layout.
    level: int = 1
    score: int = 0
    run: int = 0
    wild: bool = True
    timer_started: int = 0
    longest_run: int = 0
    given_up: bool = False
    untouched: bool = True  # Whether the level lies as it was dealt.

    @classmethod
    def start(cls, option: str, dealt: str, twist: Twist = Twist()) -> Self:  # noqa: B008
        return cls.laid_out(option, Level.read(dealt), twist)

    @classmethod
    def laid_out(cls, option: str, level: Level, twist: Twist = Twist()) -> Self:  # noqa: B008
        layout, deck = level
        size = len(layout.spots)
        return cls(
            practice=option.startswith(PRACTICE),
            one_layout=option.startswith(f"{PRACTICE} "),
            twist=twist,
            layout=layout,
            cards=deck[:size],
            remaining=(1 << size) - 1,
            waste=deck[size],
            pile=deck[size + 1 :][: twist.draws],
        )

    @property
    def cleared(self) -> bool:
        return not self.remaining

    @property
    def is_idle(self) -> bool:
        return self.over or self.cleared

    @property
    def is_calm(self) -> bool:
        """Whether the player may undo, and may choose what the wildcard is."""
        return not (self.is_timed or self.twist.strict)

    @property
    def allows_undo(self) -> bool:
        return self.is_calm and not (self.cleared or self.untouched)

    @property
    def is_undo_help(self) -> bool:
        """A single level deals the same cards at each try, so an undo gives nothing away."""
        return not self.twist.one_level

    @property
    def is_stuck(self) -> bool:
        """Whether no card fits, and none is left to draw."""
        return not (self.cleared or self.pile or self.playable)

    @property
    def is_dead_end(self) -> bool:
        return self.over and self.allows_undo and not self.given_up

    @property
    def tick_ms(self) -> int:
        return self.twist.tick_ms or max(26, 50 - 4 * (self.level - 1))

    @property
    def is_timed(self) -> bool:
        return not (self.practice or self.twist.untimed)

    @property
    def timer_runs(self) -> bool:
        return self.is_timed and not self.is_idle

    @property
    def timer(self) -> int:
        if self.cleared or not self.is_timed:
            return FULL_TIMER
        return FULL_TIMER - (self.now - self.timer_started) // self.tick_ms

    @property
    def next_points(self) -> int:
        return points(self.timer, self.run + 1)

    @property
    def pile_bonus(self) -> int:
        return BONUS_PER_CARD * len(self.pile)

    @property
    def wild_bonus(self) -> int:
        return WILD_BONUS if self.wild else 0

    @property
    def face_up(self) -> list[Card]:
        return [self.cards[place] for place in self.layout.uncovered(self.remaining)]

    @property
    def in_reach(self) -> list[Card]:
        """The uncovered cards that are neither locked nor frozen."""
        return [
            self.cards[place]
            for place in self.layout.uncovered(self.remaining)
            if not (self.is_locked(place) or self.is_frozen(place))
        ]

    @property
    def playable(self) -> list[Card]:
        return [card for card in self.in_reach if are_neighbours(card, self.waste)]

    def shows(self, place: int) -> bool:
        """Whether a place's card lies face up, covered or not."""
        is_uncovered = not self.layout.covers[place] & self.remaining
        return is_uncovered or self.twist.open or place in self.twist.shown

    def is_locked(self, place: int) -> bool:
        return place in self.twist.locked and self.holds(self.twist.key or 0)

    def is_frozen(self, place: int) -> bool:
        return place in self.twist.frozen and self.run + 1 < THAWING_RUN

    def holds(self, place: int) -> bool:
        return bool(self.remaining >> place & 1)

    def at(self, now: int) -> Self:
        """The state at a later time.

        Each time the timer runs out until then, a card is drawn or the game ends.
        """
        state = self
        while state.timer_runs and now >= (due := state.timer_started + FULL_TIMER * state.tick_ms):
            state = replace(state, now=due)
            state = state._after_draw(by_timer=True) if state.pile else replace(state, over=True)
        return super(Stars, state).at(now)

    def moves(self) -> list[str]:
        if self.is_dead_end:
            return ["undo"]
        if self.cleared:
            return ["next", "end"]
        moves = [f"play {PACK.names[card]}" for card in self.playable]
        if self.pile:
            moves.append("draw")
        if self.wild:
            moves.append("wild AS")
        if self.allows_undo:
            moves.append("undo")
        return [*moves, "end"]

    def check(self, text: str) -> Move:
        move = PACK.move(text, _GRAMMAR)
        if refusal := self._refusal(move):
            raise RuleError(refusal)
        return move

    def play(self, move: Move, outcome: str) -> Self:
        if move.verb == "play":
            return self._after_play(move.cards[0])
        if move.verb == "draw":
            return self._after_draw(by_timer=False)
        if move.verb == "wild":
            return replace(self, wild=False).with_events(WentWild())._with_top_card(move.cards[0])
        if move.verb == "end":
            return replace(self, over=True, given_up=True)
        return replace(
            self.start(PRACTICE if self.practice else "", outcome),
            level=self.level + 1,
            score=self.score,
            now=self.now,
            timer_started=self.now,
            longest_run=self.longest_run,
            one_layout=self.one_layout,
        ).with_events(NextLevel())

    def result(self) -> Result:
        figures = {"score": self.score, "level": self.level, "longest_run": self.longest_run}
        cleared = {"cleared": self.cleared} if self.twist.one_level else {}
        return {**figures, **cleared, "time_ms": self.now}

    def rank(self) -> Rank | None:
        if self.practice or not self.score:
            return None
        if self.twist.one_level and not (self.cleared or self.twist.strict):
            return NOT_CLEARED - self.score, -self.level
        return -self.score, -self.level

    def _refusal(self, move: Move) -> str | None:
        if self.is_dead_end and move.verb != "undo":
            return "the game is over, unless you undo"
        if move.verb != "end" and self.cleared != (move.verb == "next"):
            return "the level is cleared: go on with next" if self.cleared else "cards are left"
        named = PACK.write(move.cards)
        match move.verb:
            case "play" if move.cards[0] not in self.face_up:
                return f"{named} is not face up on the table"
            case "play" if self.is_locked(self.cards.index(move.cards[0])):
                return f"{named} is locked until the key is played"
            case "play" if self.is_frozen(self.cards.index(move.cards[0])):
                return f"{named} is frozen: only a run of {THAWING_RUN} or more can take it"
            case "play" if move.cards[0] not in self.playable:
                return f"{named} is not one rank above or below {PACK.names[self.waste]}"
            case "draw" if not self.pile:
                return "the draw pile is empty"
            case "wild" if not self.wild:
                return "this level's wildcard is spent"
            case "undo" if not self.allows_undo:
                return "there is nothing to undo" if self.is_calm else "this game has no undo"
        return None

    def _after_play(self, card: Card) -> Self:
        place, run = self.cards.index(card), self.run + 1
        remaining = self.remaining & ~(1 << place)
        bonus = 0 if remaining else self.pile_bonus + self.wild_bonus
        state = replace(self, remaining=remaining, score=self.score + self.next_points + bonus)
        state = replace(state, run=run, longest_run=max(run, self.longest_run))
        return state.with_events(Played(place, self.next_points))._with_top_card(card)

    def _after_draw(self, *, by_timer: bool) -> Self:
        state = replace(self, pile=self.pile[1:], run=0).with_events(Drew(self.run, by_timer))
        return state._with_top_card(self.pile[0])

    def _with_top_card(self, card: Card) -> Self:
        state = replace(self, waste=card, timer_started=self.now, untouched=False)
        if state.cleared:
            return replace(state, over=self.twist.one_level)
        return replace(state, over=True) if state.is_stuck and not state.wild else state
