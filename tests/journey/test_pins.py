"""A released stage must go on playing the same. To play otherwise it needs a new version."""

import json
from hashlib import sha256

import pytest

from game.engine.match import Match
from game.journey.modes import JOURNEY
from game.journey.paths import PATHS
from game.journey.stages import path_file

# For each version of a stage, a digest of its rules, its goals and the cards that it deals.
PINS = """
triples-1.1:cf33e853 triples-2.1:32bd6b2b triples-3.1:b02a6d44 triples-4.1:b91fc03b
triples-5.1:3af988ad triples-6.1:dd5f1462 triples-7.1:49719a93 triples-8.1:ce95b1e9
triples-9.1:a73a0a30 triples-10.1:fde2cfa0 triples-11.1:77be479a triples-12.1:fe670c01
triples-13.1:5b2fe8a5 triples-14.1:089390f8 triples-15.1:6305082b triples-16.1:f707df47
triples-17.1:110fe76a triples-18.1:31608130 triples-19.1:b42107fe triples-20.1:0f619822
triples-21.1:3758a3ea triples-22.1:fea44d57 triples-23.1:14684d8c triples-24.1:5b51e1c6
triples-25.1:03155e8c triples-26.1:f8be168a triples-27.1:80c73a49
groups-1.1:42ffd492 groups-2.1:1064c7a7 groups-3.1:885cb803 groups-4.1:744f7ba4 groups-5.1:6f47824b
groups-6.1:694a3065 groups-7.1:ca0b0ae2 groups-8.1:c176dc76 groups-9.1:c84c6d3c groups-10.1:d884e5f7
groups-11.1:b7896afb groups-12.1:6b60343f groups-13.1:c87ab645 groups-14.1:34074e97
groups-15.1:b4439b58 groups-16.1:38635afa groups-17.1:be439b37 groups-18.1:42e469f4
groups-19.1:c60c4941 groups-20.1:bc77fc1b groups-21.1:ec9bdedd groups-22.1:76d24bec
groups-23.1:bc6a1a13 groups-24.1:96ccec20 groups-25.1:e2daf56b groups-26.1:f91a4fa5
groups-27.1:0125fb4d
stars-1.1:ebe899b0 stars-2.1:3b01c8c7 stars-3.1:d8e62981 stars-4.1:4f90cc85 stars-5.1:ef6fd272
stars-6.1:c7f0f027 stars-7.1:6c888a9c stars-8.1:a01587e6 stars-9.1:c297d04f stars-10.1:ea6be10e
stars-11.1:364ce031 stars-12.1:39a8120e stars-13.1:9ba7acee stars-14.1:689e05e4 stars-15.1:50fcf8c9
stars-16.1:5b855dc9 stars-17.1:3534e0ff stars-18.1:80e9c17b stars-19.1:82b4a6f6 stars-20.1:6f8ffd0a
stars-21.1:215e3e21 stars-22.1:589f2e9c stars-23.1:e1019368 stars-24.1:2f95d2ce stars-25.1:aefacd09
stars-26.1:a34f502f stars-27.1:d84d6991
stars-19.2:a66d0233 stars-20.2:c8cf1a8c stars-21.2:0dffb634 stars-22.2:7a4ae24a stars-23.2:264ce730
stars-24.2:91a189f3 stars-25.2:2b31b23e stars-26.2:ce22145f stars-27.2:093cc503
"""


def digest(stage, row):
    match = Match.deal(JOURNEY, stage.id, 2027, stage.version)
    tables = []
    while stage.path == "triples" and not match.state.over:
        match.play(min(move for move in match.state.moves() if move.startswith("take")))
        tables.append(match.state.table)
    rules = {key: value for key, value in row.items() if key not in ("name", "line")}
    dealt = json.dumps([match.code, match.dealt, tables, rules], sort_keys=True)
    return sha256(dealt.encode()).hexdigest()[:8]


@pytest.mark.parametrize("path", PATHS)
def test_every_version_of_every_stage_deals_as_it_was_released(path):
    pinned = {pin for pin in PINS.split() if pin.startswith(path)}
    stages = zip(PATHS[path].every_version, path_file(path)["stage"], strict=True)
    assert {f"{s.id}.{s.version}:{digest(s, row)}" for s, row in stages} == pinned
