import asyncio
from contextlib import suppress

from channels_redis.core import RedisChannelLayer

from internal_apps.channel_layer import ChannelLayer


def test_a_reader_ends_even_if_the_redis_client_loses_its_cancellation(monkeypatch):
    async def deaf_at_first(self, channel):
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def ends():
        reader = asyncio.create_task(ChannelLayer().receive("channel"))
        await asyncio.wait([reader], timeout=0.01)
        reader.cancel()
        await asyncio.wait([reader], timeout=10)
        return reader.cancelled()

    # The real race is a matter of microseconds, so it is played.
    monkeypatch.setattr(RedisChannelLayer, "receive", deaf_at_first)
    assert asyncio.run(ends())
