"""Opens a real window for a test in Node. Each line in is a method of Window with its arguments, in JSON."""

import json
import sys
from contextlib import closing
from pathlib import Path

from e2e.window import Display, Window


def main(home: str, *arguments: str) -> None:
    with closing(Display()) as display, closing(Window(display, Path(home), *arguments)) as window:
        for line in sys.stdin:
            method, *values = json.loads(line)
            answer = getattr(display if method == "clipboard" else window, method)(*values)
            print(json.dumps(answer, default=str), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
