"""The two ways in which IOS asks whether to go on."""

from collections.abc import Generator

from vector_app.network.ios.console import Ask, Console


def agrees(console: Console, question: str) -> Generator[Ask, str, bool]:
    while (answer := (yield Ask(f"{question} [yes/no]: ")).strip().lower()) not in ("y", "yes", "n", "no"):
        console.say("% Please answer 'yes' or 'no'.")
    return answer.startswith("y")


def confirms(question: str) -> Generator[Ask, str, bool]:
    return (yield Ask(f"{question} [confirm]")).strip().lower() in ("", "y", "yes")
