import asyncio
from typing import Any

from channels_redis.core import RedisChannelLayer


class ChannelLayer(RedisChannelLayer):  # type: ignore[misc]
    async def receive(self, channel: str) -> dict[str, Any]:
        """On Python 3.11, redis-py loses a cancellation that meets a write, and its reader would then wait for ever."""
        receiving: asyncio.Task[dict[str, Any]] = asyncio.create_task(super().receive(channel))
        try:
            return await asyncio.shield(receiving)
        finally:
            while receiving.cancel():
                await asyncio.wait([receiving], timeout=0.1)
