"""The same binary on emulated processors that lack the newer instructions."""
import os
import platform
import re
import subprocess
from pathlib import Path

import pytest

BENCH = Path(os.environ["GOMOKU_BIN"]) / "engine-bench"


def search_on(*emulator):
    report = subprocess.run([*emulator, BENCH, "speed", "--nodes", "2000"], capture_output=True, text=True,
                            check=True, timeout=250).stdout
    return re.search(r"network \((\S+)\)", report)[1], re.search(r"signature (\w+)", report)[1]


@pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 build")
@pytest.mark.parametrize("processor, kernels", [("qemu64", "portable"), ("Haswell", "avx2")])
def test_the_search_is_the_same_on_every_processor(processor, kernels):
    assert search_on("qemu-x86_64", "-cpu", processor) == (kernels, search_on()[1])
