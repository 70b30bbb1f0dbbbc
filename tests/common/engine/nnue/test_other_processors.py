"""The engine's arithmetic on emulated processors: older ones, and ARM."""
import os
import platform
import re
import subprocess
from pathlib import Path

import pytest

BENCH = Path(os.environ["GOMOKU_BIN"]) / "engine-bench"
ROOT = Path(__file__).parents[4]


def search_on(*emulator):
    report = subprocess.run([*emulator, BENCH, "speed", "--nodes", "2000"], capture_output=True, text=True,
                            check=True, timeout=250).stdout
    return re.search(r"network \((\S+)\)", report)[1], re.search(r"signature (\w+)", report)[1]


@pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 build")
@pytest.mark.parametrize("processor, kernels", [("qemu64", "portable"), ("Haswell", "avx2")])
def test_the_search_is_the_same_on_every_processor(processor, kernels):
    assert search_on("qemu-x86_64", "-cpu", processor) == (kernels, search_on()[1])


def test_neon_gives_the_portable_numbers(tmp_path):
    sources = ["common/engine/nnue/kernels.cpp", "common/engine/nnue/kernels_neon.cpp",
               Path(__file__).with_name("compare_kernels.cpp")]
    program = tmp_path / "compare"
    subprocess.run(["clang++-19", "--target=aarch64-linux-gnu", "-fuse-ld=lld", "-static", "-std=c++20",
                    "-O1", "-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers", "-I.", *sources,
                    "-o", program], cwd=ROOT, check=True)
    report = subprocess.run(["qemu-aarch64", program], capture_output=True, text=True, check=True).stdout
    assert report == "neon differs from portable in 0 of 200\n"
