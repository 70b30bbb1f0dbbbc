#!/usr/bin/python3
"""Damages one byte at a time in copies of data folders. Each copy must be served right, refused, or named by
--check; none may be served wrong, and none overwritten."""

import argparse
import collections
import contextlib
import random
import re
import shutil
import sqlite3
import tempfile
from pathlib import Path

import samples
from support.link import Message
from support.server import NotStarted, Server, files_in, run_server

KINDS = {"stopped": samples.stopped, "crashed": samples.crashed, "migrated": samples.migrated,
         "large": samples.large}
SHARES = {"gomoku.db": 80, "gomoku.db-wal": 80, "gomoku.db-shm": 6, "key.pem": 5, "certificate.pem": 5}
PAGE, LOG_HEADER, FRAME_HEADER = 4096, 32, 24


class Subject:
    """A sound folder, with its answers and where its bytes in use are."""

    def __init__(self, sample: samples.Sample, scratch: Path) -> None:
        self.sample, self.scratch = sample, scratch
        self.files = {file.name: file.read_bytes() for file in sorted(sample.data.iterdir())}
        without_its_log = f"file:{sample.data}/gomoku.db?immutable=1"
        with contextlib.closing(sqlite3.connect(without_its_log, uri=True)) as database:
            self.pages = collections.defaultdict(list)
            for tree, page in database.execute("SELECT name, pageno FROM dbstat WHERE ncell > 0"):
                self.pages[tree].append(page)
        with contextlib.closing(sqlite3.connect(self.lay_out(self.files) / "gomoku.db")) as database:
            self.game_numbers = dict(database.execute("SELECT id, number FROM games"))
        self.lay_out(self.files)
        with Server(scratch, "--trusted") as server:
            self.answers = samples.answers(server.port, sample)
        assert all(answer.get("code") != "unavailable" for answer in self.answers.values())

    def lay_out(self, files: dict[str, bytes]) -> Path:
        shutil.rmtree(self.scratch, ignore_errors=True)
        (self.scratch / "data").mkdir(parents=True)
        for name, content in files.items():
            (self.scratch / "data" / name).write_bytes(content)
        return self.scratch / "data"

    def aim(self, chance: random.Random) -> tuple[str, int]:
        """One in ten is anywhere in its file. The rest are in bytes in use, of every table and index."""
        name, = chance.choices(list(self.files), [SHARES.get(name, 2) for name in self.files])
        content = self.files[name]
        if not name.startswith("gomoku.db") or chance.random() < 0.1:
            return name, chance.randrange(len(content))
        if name.endswith("-shm"):
            return name, chance.randrange(136)
        if name.endswith("-wal"):
            frames = range(LOG_HEADER, len(content), FRAME_HEADER + PAGE)
            frame = chance.choice(chance.choice([frames, frames[-6:]]))
            return name, chance.choices([chance.randrange(LOG_HEADER), frame + chance.randrange(FRAME_HEADER),
                                         frame + FRAME_HEADER + chance.randrange(PAGE)], [1, 4, 10])[0]
        if chance.random() < 0.03:
            return name, chance.randrange(100)
        tree = chance.choice([*sorted(self.pages), *["events", "games"] * 12])
        start = (chance.choice(self.pages[tree]) - 1) * PAGE
        return name, chance.choice([at for at in range(start, start + PAGE) if content[at] != 0])

    def is_left_out(self, question: str, answer: Message, named: str) -> bool:
        """Whether it is the right list, but for games that --check names."""
        numbers = set(map(int, re.findall(r"^game .*?\(number (\d+)\)", named, re.MULTILINE)))
        right = self.answers[question].get("games", ())
        rest = [game for game in right if self.game_numbers[game["id"]] not in numbers]
        return bool(right and answer == {"games": rest})

    def lacks_only_a_named_room(self, question: str, answer: Message, named: str) -> bool:
        """Whether it is the right profile, but for the host's game with that player, which --check names."""
        shared = set(self.answers["hello 0"]["rooms"]) & set(self.answers["password"].get("rooms", ()))
        is_named = any(f"room {code} " in named for code in shared)
        return is_named and answer == samples.without(self.answers[question], "playing_you")

    def outcome(self, name: str, offset: int, flipped: int) -> str:
        content = bytearray(self.files[name])
        content[offset] ^= flipped
        data = self.lay_out({**self.files, name: bytes(content)})
        before = files_in(data)
        check = run_server("--data", data, "--check")
        assert check.returncode in (0, 1), check.stderr
        assert files_in(data) == before, "--check changed the folder"
        # The start must not depend on what the check left in the log's index.
        self.lay_out({**self.files, name: bytes(content)})
        try:
            server = Server(self.scratch, "--trusted")
        except NotStarted as refusal:
            assert refusal.status == 1 and check.returncode == 1, refusal
            assert files_in(data) == before, "the start changed a folder that it refused"
            return "refused, and untouched"
        with server:
            answers = samples.answers(server.port, self.sample)
        if check.returncode == 0:
            assert answers == self.answers, [item for item in answers.items()
                                             if item not in self.answers.items()]
            assert run_server("--data", data, "--check").returncode == 0, "serving spread the damage"
            return "served right"
        for question, answer in answers.items():
            assert (answer == self.answers[question] or answer.get("code") == "unavailable"
                    or self.is_left_out(question, answer, check.stderr)
                    or self.lacks_only_a_named_room(question, answer, check.stderr)
                    ), (answer, self.answers[question])
        after = run_server("--data", data, "--check")
        assert after.stderr == check.stderr, "serving overwrote or spread the damage"
        return "named by --check, and " + ("all" if answers == self.answers else "the rest") + " served right"


def run(folder: Path, kind: str, copies: int, seed: int) -> collections.Counter[str]:
    subject = Subject(KINDS[kind](folder / kind), folder / "copy")
    chance = random.Random(f"{seed} {kind}")
    counts: collections.Counter[str] = collections.Counter()
    for _ in range(copies):
        name, offset = subject.aim(chance)
        flipped = chance.choice([1 << chance.randrange(8), chance.randrange(1, 256)])
        try:
            counts[subject.outcome(name, offset, flipped)] += 1
        except Exception as error:
            error.add_note(f"byte {offset} of {subject.sample.data / name} was XORed with {flipped}")
            raise
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=1000, help="of each kind of folder")
    parser.add_argument("--kind", choices=KINDS, action="append")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--disk", type=Path, default=Path("/var/tmp"), help="a folder on the disk to use")
    flags = parser.parse_args()
    # Ids and keys are random whatever the seed, so a failure leaves its folder to look at.
    folder = Path(tempfile.mkdtemp(dir=flags.disk))
    for kind in flags.kind or KINDS:
        for outcome, count in sorted(run(folder, kind, flags.copies, flags.seed).items()):
            print(f"{kind:8} {count:6} {outcome}", flush=True)
    shutil.rmtree(folder)
    print("None was served wrong, and none was overwritten.")


if __name__ == "__main__":
    main()
