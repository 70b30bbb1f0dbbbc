"""The recorded conversations hold on PostgreSQL, and every recorded database can be moved there."""

import shutil

import pytest
from test_compatibility import HERE, HOST_KEY, on_the_day_it_was_recorded, replay

from support.postgres import Postgres
from support.server import Server, run_server


@pytest.fixture(scope="module")
def postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("postgres")) as running:
        yield running


@pytest.fixture
def flags(postgres, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/host.key").write_text(HOST_KEY + "\n")
    return "--database", postgres.new_database().url()


@pytest.mark.parametrize("recording", sorted(HERE.glob("protocol-*/*.txt")), ids=lambda path: path.stem)
def test_a_recorded_conversation_holds(recording, flags, tmp_path):
    config = recording.with_suffix(".toml")
    with Server(tmp_path, *flags, config=config.read_text() if config.exists() else "") as server:
        replay(recording, server)


@pytest.mark.parametrize("folder", sorted(HERE.glob("database-*")), ids=lambda path: path.name)
def test_a_released_database_is_moved_whole_and_its_games_go_on(folder, flags, tmp_path):
    data = tmp_path / "data"
    shutil.copy(folder / "gomoku.db", data)
    moved = run_server("--data", data, *flags, "--move-to-database")
    assert moved.returncode == 0, moved.stderr
    assert (data / "gomoku.db").read_bytes() == (folder / "gomoku.db").read_bytes()
    with Server(tmp_path, *flags, config="[limits]\nkeep_days = 36500\n",
                wrapper=on_the_day_it_was_recorded(data)) as server:
        replay(folder / "resume.txt", server)
    assert run_server("--data", data, *flags, "--check").returncode == 0
