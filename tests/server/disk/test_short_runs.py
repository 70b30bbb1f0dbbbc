import pytest

import damage
import kills


def test_kills_under_play_lose_nothing_acknowledged_and_store_nothing_refused(tmp_path):
    assert kills.run(tmp_path, kills=10, seed=1)["acknowledged"] > 0


@pytest.mark.parametrize("kind", damage.KINDS)
def test_no_copy_with_a_damaged_byte_is_served_wrong_or_overwritten(tmp_path, kind):
    assert damage.run(tmp_path, kind, copies=6, seed=1).total() == 6


def test_a_large_database_is_untouched_if_what_a_start_reads_last_is_damaged(tmp_path):
    subject = damage.Subject(damage.KINDS["large"](tmp_path / "large"), tmp_path / "copy")
    last_byte_in_use = subject.pages["lobby_chat"][0] * damage.PAGE - 17
    assert subject.outcome("gomoku.db", last_byte_in_use, 1) == "refused, and untouched"
