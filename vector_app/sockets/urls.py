# Django's stubs know only views, but Channels routes to consumers with the same functions.
# mypy: disable-error-code="arg-type"
from typing import Any

from django.urls import path, re_path

from vector_app.sockets.assistant import AssistantConsumer
from vector_app.sockets.attempt import AttemptConsumer
from vector_app.sockets.draft import DraftConsumer
from vector_app.sockets.guard import NoSuchSocket

urlpatterns: list[Any] = [
    path("ws/assistant", AssistantConsumer.as_asgi()),
    path("ws/attempts/<slug:id>", AttemptConsumer.as_asgi()),
    path("ws/workflows/<slug:id>", DraftConsumer.as_asgi()),
    re_path("", NoSuchSocket.as_asgi()),
]
