import contextlib

import pytest

from support.client import Client


@pytest.fixture
def stack():
    with contextlib.ExitStack() as endings:
        yield endings


@pytest.fixture
def guest(stack):
    def connect(port, name="Ana", **fields):
        client = stack.enter_context(contextlib.closing(Client(port)))
        client.hello(name=name, **fields)
        return client
    return connect
