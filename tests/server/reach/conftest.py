import contextlib
import re
from urllib.parse import urlsplit

import pytest

from support.router import OUTSIDE, Neighbourhood
from support.server import Server, eventually


class Host(Server):
    """On the usual port, since the home's machine is the test's own."""

    def start(self):
        self.port = 15150
        self.log_file.unlink(missing_ok=True)
        super().start()

    def logged(self, pattern):
        return eventually(lambda: re.search(pattern + "\n", self.log()))[1]

    def link(self):
        return self.logged(r"invite players with (\S+)")

    def endpoint(self):
        link = urlsplit(self.link())
        return link.hostname, link.port

    def problem(self):
        return self.logged("warning: the internet cannot reach this server: (.*)")


class Scene(Neighbourhood):
    def host(self, reach=("--reach", "internet"), address="::"):
        return self.home.stack.enter_context(
            Host(self.folder.parent / "host", *reach, host=address, wrapper=self.home.enter))


@pytest.fixture
def scene_with(tmp_path):
    with contextlib.ExitStack() as stack:
        yield lambda outside: Scene(tmp_path, stack, outside)


@pytest.fixture
def scene(scene_with):
    return scene_with(OUTSIDE)
