#!/usr/bin/env python3
"""Measures the server as people connect to it, on loopback. docs/performance.md has the figures."""

import argparse
import resource
import tempfile
from collections.abc import Callable
from pathlib import Path

import crowds
import games
import slow_games
import tournaments
from servers import HERE

SCENARIOS = {"peer": games.beside_the_peer, "idle": games.idle_players, "latency": games.latency,
             "masters": games.beside_masters, "flat": games.flatness, "club": games.a_million_games,
             "websocket": games.websocket_beside_tcp, "crowds": crowds.all_crowds, **crowds.PARTS}
SIZED: dict[str, Callable[..., None]] = {"swiss": tournaments.swiss, "arena": tournaments.arena,
                                         "slow": slow_games.waiting}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="+", choices=[*SCENARIOS, *SIZED])
    parser.add_argument("--size", type=int, help="the players of swiss and arena, or the games of slow")
    parser.add_argument("--disk", default=HERE.parents[2] / "build", help="a folder on the disk to measure")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in arguments.scenario:
        with tempfile.TemporaryDirectory(dir=arguments.disk) as folder:
            if name in SIZED:
                SIZED[name](Path(folder), *([arguments.size] if arguments.size else []))
            else:
                SCENARIOS[name](Path(folder))


if __name__ == "__main__":
    main()
