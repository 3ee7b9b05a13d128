"""The reel, the constellation and the sky."""

import pytest
from pygame import Color

from game.art.ornaments import folded_star, radiance, thread
from game.art.theme import NIGHT, Tone
from game.engine.attempt import Origin
from game.engine.match import Match
from game.stars.modes import TRIPLE_STARS
from game.stars.pack import rank_of
from game.stars.texts import rank_name
from game.stars.view.areas import areas_on
from game.stars.view.faces import wild_face
from game.stars.view.panels import SHINE_MS
from tests.support.actions import launch_at, think
from tests.support.games import fits, play_all, solved, staircase
from tests.support.screen import control_names, figure, in_pixels, pictures, pixels, screen_text

MOVES = staircase()[1]


@pytest.fixture
def game(launch):
    return launch_at(launch, staircase()[0])


def on_show(game):
    return pictures(game, wild_face)[0].details[0]


def test_a_click_250_ms_after_a_rank_appears_lands_on_it(launch):
    for turn in range(8):
        game = launch_at(launch, staircase()[0])
        game.wait(410 * turn)
        earlier = on_show(game)
        while (seen := on_show(game)) == earlier:
            game.send(after=33)
        game.wait(250, frame_ms=50)
        game.click("wild")
        assert game.state.waste == seen


def test_the_coming_ranks_are_in_view_and_the_useful_ones_are_lit(game):
    met = set()
    for _ in range(4):
        card, reel = on_show(game), in_pixels(game, areas_on(game.app.canvas.page).reel)
        coming = [(card + ahead) % 52 for ahead in (1, 2, 3)]
        assert " | ".join(map(rank_name, coming)).lower() in screen_text(game)
        picture, green = pixels(game), NIGHT.tones[Tone.GOOD]
        for each in coming:
            (x, y) = next(
                centre
                for w in game.app.canvas.texts
                if w.text == rank_name(each)
                and reel.collidepoint(centre := w.layer[0].get_rect(topleft=w.layer[1:3]).center)
            )
            lit = any(
                picture.get_at((x, y + dy))[:3] == tuple(Color(green))[:3] for dy in range(16, 24)
            )
            assert lit == any(fits(rank_of(each), other) for other in game.state.face_up)
            met.add(lit)
        game.wait(1_000, frame_ms=1_000)
    assert met == {True, False}


def test_each_played_card_leaves_a_star_and_a_run_joins_them(game):
    for move in [*MOVES[:3], "draw", "draw"]:
        game.move(move)
    game.move_any()
    played = 28 - game.state.remaining.bit_count()
    assert (len(pictures(game, folded_star)), len(pictures(game, thread))) == (played, 2)


def test_a_cleared_layout_shines_while_the_clock_and_the_reel_rest(game):
    for move in MOVES:
        assert not pictures(game, radiance)
        game.move(move)
    cleared_at = game.state.now
    assert "next" not in control_names(game)
    game.wait(SHINE_MS + 100)
    assert len(pictures(game, radiance)) == 28
    assert len(pictures(game, thread)) == len(game.state.layout.outline)
    think(game, 20_000)
    assert (game.state.now, pictures(game, wild_face)) == (cleared_at, [])
    game.click("pause", "resume")
    think(game, 5_000)
    game.click("next")
    assert (game.state.now, figure(game, "Level")) == (cleared_at, "2")


def test_the_sky_moves_from_dusk_through_night_to_dawn(launch):
    game, match, skies = launch(), Match.deal(TRIPLE_STARS, "", 1), []
    for _ in range(11):
        game.services.launcher.begin(match.reopened(len(match.log)), Origin.CODE)
        skies.append(game.scene.scenery.sky)
        play_all(match, [*solved(match).solution, "next"])
    assert (skies[0], skies[3], skies[-1]) == ("dusk", "night", "dawn")
    assert skies == sorted(skies, key=skies.index)
