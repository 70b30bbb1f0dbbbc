"""The server's download, unpacked and started as a host would."""

import os
import shutil
import subprocess
import urllib.request
from pathlib import Path

import pytest

from support.server import PATIENCE, Server

MAKE = Path(__file__).resolve().parents[2] / "cmake/packaging/download/make.sh"


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="the download is made of Debian's packages")
def test_it_serves_through_a_link_with_no_library_of_the_system(tmp_path, monkeypatch):
    if subprocess.run(["unshare", "--map-root-user", "--mount", "true"]).returncode != 0:
        pytest.skip("this system allows no mount namespaces")
    archive = subprocess.check_output([MAKE, os.environ["GOMOKU_BIN"], tmp_path], text=True).strip()
    place = tmp_path / "my games: new; old"
    place.mkdir()
    subprocess.run(["tar", "-C", place, "-xf", archive], check=True)
    (tmp_path / "gomoku-server").symlink_to(f"{place.name}/gomoku-server/gomoku-server")
    monkeypatch.setenv("GOMOKU_BIN", str(tmp_path))

    # Every glibc system has the module "compat", and looking up a name would load it.
    switch = tmp_path / "nsswitch.conf"
    switch.write_text("hosts: compat files\n")
    with_switch = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                   'mount --bind "$0" /etc/nsswitch.conf && exec "$@"', str(switch)]

    with Server(tmp_path, host="localhost", config="discoverable = false", wrapper=with_switch) as server:
        with urllib.request.urlopen(f"http://localhost:{server.port}/", timeout=PATIENCE) as page:
            assert b"<title>" in page.read()
        process = Path(f"/proc/{server.process.pid}")
        assert (process / "comm").read_text() == "gomoku-server\n"
        mappings = [line.split(maxsplit=5) for line in (process / "maps").read_text().splitlines()]
        code = {Path(fields[5]) for fields in mappings if "x" in fields[1] and fields[-1].startswith("/")}
        assert {file.parent for file in code} == {place / "gomoku-server/lib"}
    assert "GNU Lesser General Public" in (place / "gomoku-server/licences/libc6").read_text()
