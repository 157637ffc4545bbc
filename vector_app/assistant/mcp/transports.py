"""The two ways to an outside server. The SDK's own would buffer a reply of any size, and leave a server's children."""

import os
import signal
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream
from mcp.client.stdio import get_default_environment
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

LONGEST_REPLY = 2_000_000
"""In bytes."""
TOO_LARGE = f"sent a reply of more than {LONGEST_REPLY:,} bytes"
GRACE_SECONDS = 1

GiveUp = Callable[[str], None]
"""Ends the connection, with what the server did."""


@asynccontextmanager
async def over_stdio(command: Sequence[str], environment: Mapping[str, str], give_up: GiveUp) -> AsyncIterator[Any]:
    """Of our own environment, the child gets only the likes of PATH and HOME."""
    to_client, incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
    outgoing, from_client = anyio.create_memory_object_stream[SessionMessage]()
    with to_client, incoming, outgoing, from_client:
        process = await anyio.open_process(
            command, env={**get_default_environment(), **environment}, stderr=None, start_new_session=True
        )
        try:
            async with anyio.create_task_group() as pipes:
                pipes.start_soon(_read, process, to_client, give_up)
                pipes.start_soon(_write, process, from_client)
                yield incoming, outgoing
                pipes.cancel_scope.cancel()
            with anyio.move_on_after(GRACE_SECONDS):
                assert process.stdin
                await process.stdin.aclose()
                await process.wait()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            with anyio.move_on_after(GRACE_SECONDS, shield=True):
                await process.aclose()


async def _read(process: Process, client: MemoryObjectSendStream[SessionMessage | Exception], give_up: GiveUp) -> None:
    assert process.stdout
    lines = BufferedByteReceiveStream(process.stdout)
    try:
        while True:
            line = await lines.receive_until(b"\n", LONGEST_REPLY)
            # Many servers also print a banner or a log there.
            with suppress(ValueError):
                await client.send(SessionMessage(jsonrpc_message_adapter.validate_json(line, by_name=False)))
            await anyio.sleep(0)
    except anyio.DelimiterNotFound:
        give_up(TOO_LARGE)
    except anyio.IncompleteRead:
        give_up(f"exited with status {await process.wait()} before it answered")
    except anyio.BrokenResourceError:
        return


async def _write(process: Process, client: MemoryObjectReceiveStream[SessionMessage]) -> None:
    assert process.stdin
    async for each in client:
        # The reader tells of a server that has gone.
        with suppress(anyio.BrokenResourceError, ConnectionError):
            await process.stdin.send(f"{each.message.model_dump_json(by_alias=True, exclude_unset=True)}\n".encode())


@asynccontextmanager
async def over_http(url: str, headers: Mapping[str, str], give_up: GiveUp) -> AsyncIterator[Any]:
    async def watch(response: httpx2.Response) -> None:
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Counted(response.stream, give_up)
        if response.status_code in (401, 403):
            give_up(f"refused its credentials (HTTP {response.status_code})")

    # Uncompressed, so that what is counted is what is held.
    plain = {**headers, "Accept-Encoding": "identity"}
    async with (
        httpx2.AsyncClient(headers=plain, timeout=None, event_hooks={"response": [watch]}) as http,
        streamable_http_client(url, http_client=http, max_sse_event_size=None) as streams,
    ):
        yield streams


class _Counted(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, give_up: GiveUp) -> None:
        self._stream, self._give_up = stream, give_up

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > LONGEST_REPLY:
                self._give_up(TOO_LARGE)
                await anyio.sleep_forever()
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
