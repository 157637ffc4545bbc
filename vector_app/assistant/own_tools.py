"""The tools that act on the answer itself."""

from collections.abc import Callable
from typing import Any

from vector_app.assistant.frames import CanvasContent, Frame
from vector_app.assistant.tools import Tool, ToolOutput

CANVAS = "canvas"
CANVAS_DESCRIPTION = (
    "Show a longer piece of Markdown, such as a plan or a table, in the side panel. It replaces the last."
)
ALL_WORK_IS_DONE = "all_work_is_done"


def canvas(send: Callable[[Frame], None]) -> Tool:
    async def show(arguments: dict[str, Any]) -> ToolOutput:
        send(CanvasContent(content=arguments["content"]))
        return ToolOutput("The canvas shows it.")

    return Tool(CANVAS, CANVAS_DESCRIPTION, _takes_text("content"), changes=False, call=show)


def all_work_is_done() -> Tool:
    async def acknowledge(arguments: dict[str, Any]) -> ToolOutput:
        return ToolOutput("Done.")

    description = "End your work, after this step's other calls. The summary is your whole answer to the user."
    return Tool(ALL_WORK_IS_DONE, description, _takes_text("summary"), changes=False, call=acknowledge)


def _takes_text(name: str) -> dict[str, Any]:
    return {"type": "object", "properties": {name: {"type": "string", "pattern": r"\S"}}, "required": [name]}
