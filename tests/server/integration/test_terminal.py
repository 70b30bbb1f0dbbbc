"""The server in a terminal."""

import os
import pty
import re
import select
import subprocess

import pytest
from PIL import Image

from support.server import PATIENCE, program


@pytest.fixture
def terminal(tmp_path):
    """The server, the terminal's other end, and what it shows once the server is up."""
    ours, theirs = pty.openpty()
    command = ["setsid", "--ctty", program("gomoku-server"), "--host", "127.0.0.1", "--port", "0",
               "--data", tmp_path, "--config", os.devnull]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as server, \
            open(ours, "rb", buffering=0) as screen:
        os.close(theirs)
        try:
            shown = b""
            while b"to moderate" not in shown:
                assert select.select([screen], [], [], PATIENCE)[0]
                shown += screen.read(65536)
            yield server, screen, shown.decode(errors="replace")
        finally:
            server.kill()


def test_a_camera_reads_the_link_from_the_terminal(terminal, tmp_path):
    _, _, shown = terminal
    rows = re.findall(r"\x1b\[[0-9;]+m([ ▀▄█]+)\x1b\[0m", shown)
    picture = Image.new("L", (len(rows[0]), 2 * len(rows)))
    picture.putdata([0 if block in dark else 255 for row in rows for dark in ("▀█", "▄█") for block in row])
    picture.resize((6 * picture.width, 6 * picture.height), Image.NEAREST).save(tmp_path / "code.png")
    read = subprocess.check_output(["zbarimg", "--nodbus", "-q", "--raw", tmp_path / "code.png"], text=True)
    assert read.strip() == re.search(r"invite players with (\S+)", shown)[1]
    assert len(rows[0]) <= 80


def test_closing_the_terminal_stops_it_cleanly(terminal, tmp_path):
    server, screen, _ = terminal
    screen.close()
    assert server.wait(PATIENCE) == 0 and not (tmp_path / "gomoku.db-wal").exists()


def test_a_log_file_gets_no_picture(club):
    club.serve().stop()
    assert "invite players" in club.server.log() and "\x1b" not in club.server.log()
