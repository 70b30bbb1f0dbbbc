"""The server in a terminal."""

import os
import pty
import re
import select
import signal
import subprocess

import pytest
from PIL import Image

from support.server import PATIENCE, eventually, program


def command_for(data):
    return [program("gomoku-server"), "--host", "127.0.0.1", "--port", "0", "--data", data,
            "--config", os.devnull]


@pytest.fixture
def terminal(tmp_path):
    """The server, the terminal's other end, and what it shows once the server is up."""
    ours, theirs = pty.openpty()
    command = ["setsid", "--ctty", *command_for(tmp_path)]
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


def test_so_does_a_hang_up_just_before_the_terminal_goes(tmp_path):
    """A shell passes the signal on to its jobs, and then ends."""
    ours, theirs = pty.openpty()
    log = tmp_path / "log"
    script = ('"$@" >"$0" 2>&1 & until grep -q moderate "$0"; do sleep 0.05; done; '
              'kill -HUP $!; until grep -q reloaded "$0"; do sleep 0.05; done; echo $!')
    with open(ours, "rb", buffering=0), open(theirs, "rb") as keyboard:
        shell = ["setsid", "--ctty", "bash", "-m", "-c", script, log, *command_for(tmp_path / "data")]
        pid = int(subprocess.check_output(shell, stdin=keyboard, stderr=keyboard, timeout=PATIENCE))
        try:
            assert eventually(lambda: "stopping" in log.read_text())
        except AssertionError:
            os.kill(pid, signal.SIGKILL)
            raise


def test_a_log_file_gets_no_picture(club):
    club.serve().stop()
    assert "invite players" in club.server.log() and "\x1b" not in club.server.log()
