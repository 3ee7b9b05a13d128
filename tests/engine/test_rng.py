from collections import Counter

from game.engine.rng import SeededRandom


def test_the_generator_gives_the_published_outputs_of_splitmix64():
    rng = SeededRandom(1234567)
    assert [rng.next() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert SeededRandom(0).next() == 0xE220A8397B1DCDAF


def test_every_card_of_a_position_changes_its_chance():
    assert len({SeededRandom(1, 1 << card).next() for card in range(81)}) == 81


def test_every_order_is_about_equally_likely():
    rng = SeededRandom(1)
    for draw in (lambda: rng.shuffled("abc"), lambda: rng.sample("abc", 2)):
        counts = Counter(tuple(draw()) for _ in range(3_000))
        assert len(counts) == 6
        assert all(430 < count < 570 for count in counts.values())


def test_between_spreads_over_its_range_and_stays_inside():
    rng = SeededRandom(1)
    values = [rng.between(-2, 3) for _ in range(500)]
    assert -2 <= min(values) < -1.9
    assert 2.9 < max(values) <= 3
