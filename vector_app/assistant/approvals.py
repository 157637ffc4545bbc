"""The only way to a yes is `answer`, which only the user's own approval frame reaches."""

import asyncio


class Approvals:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._open: dict[str, asyncio.Future[bool]] = {}

    def ask(self, tool_call_id: str) -> asyncio.Future[bool]:
        """Cancelling the future closes the request."""
        self._open[tool_call_id] = asyncio.get_running_loop().create_future()
        return self._open[tool_call_id]

    def answer(self, tool_call_id: str, approved: bool) -> bool:
        """Whether that call was waiting. An answer that comes early or late counts for nothing."""
        request = self._open.pop(tool_call_id, None)
        if request is None or request.done():
            return False
        request.set_result(approved)
        return True
