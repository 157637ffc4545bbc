"""The Channels layer, for code that is not a socket."""

import logging
from typing import cast

from asgiref.sync import async_to_sync
from channels.exceptions import ChannelFull
from channels.layers import channel_layers
from django.db import transaction
from redis import RedisError

from vector_app.runner.protocol import Layer

logger = logging.getLogger(__name__)

WAKE = "wake"


def own_layer() -> Layer:
    """The shared one can receive on only one event loop, and does not survive a fork."""
    return cast(Layer, channel_layers.make_backend("default"))


def wake_after_commit(*, channels: tuple[str, ...] = (), group: str = "") -> None:
    """Redis only wakes readers. They also look at the database by themselves, so a lost message only delays them."""

    async def send() -> None:
        layer = channel_layers["default"]
        try:
            for channel in channels:
                await layer.send(channel, {"type": WAKE})
            if group:
                await layer.group_send(group, {"type": WAKE})
        except (ChannelFull, RedisError) as error:
            logger.warning("Redis did not take a wake-up call: %r", error)

    transaction.on_commit(async_to_sync(send))
