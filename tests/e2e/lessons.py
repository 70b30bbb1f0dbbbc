"""Takes the window's lessons, in any language."""

from collections.abc import Iterator

from e2e.window import Window

# What finishes each step: points, and the ids of buttons.
ANSWERS = {"basics": ["e5", "g7", "g5", "c3", "f5"],
           "renju": ["e5", "e5", "e5", "e5"],
           "swap2": ["e5 e6 g7", "lesson.black", "lesson.white", "lesson.add_two d4 f6"]}


def take_lesson(window: Window, lesson: str) -> Iterator[int]:
    """Yields each step's number once it is done. The last step's way on is left unpressed."""
    window.click(f"learn.{lesson}")
    for number, answer in enumerate(ANSWERS[lesson], 1):
        if number > 1:
            window.click("next")
        window.waits_for("next")
        for word in answer.split():
            if word.startswith("lesson."):
                window.click(word)
            else:
                window.play(word)
        window.control("next")
        yield number
