import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


def test_each_kind_of_failover_loses_nothing(tmp_path):
    if subprocess.run(["unshare", "--map-root-user", "--net", "true"]).returncode != 0:
        pytest.skip("this system allows no network namespaces")
    command = [sys.executable, HERE / "failovers.py", "--failovers", "4", "--handovers", "1",
               "--disk", tmp_path]
    report = subprocess.check_output(command, text=True, env=os.environ | {
        "PYTHONPATH": str(HERE.parents[1]), "PYTHONDONTWRITEBYTECODE": "1"})
    assert "Nothing acknowledged was lost or doubled" in report
