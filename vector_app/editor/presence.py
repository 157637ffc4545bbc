"""Which presences are one socket's own. A y-websocket client also sends back every presence that it hears of."""

from vector_app.editor.frames import GONE, MOST_PRESENCES, Presence

MOST_OWN = 8


class Roll:
    def __init__(self) -> None:
        self._own: dict[int, Presence] = {}
        self._clocks: dict[int, int] = {}

    @property
    def own(self) -> list[Presence]:
        return list(self._own.values())

    @property
    def farewells(self) -> list[Presence]:
        return [presence._replace(state=GONE) for presence in self.own]

    def said(self, presences: list[Presence]) -> list[Presence]:
        """Of what the socket's client sent, that which is news."""
        news = []
        for presence in presences:
            is_own = presence.client in self._own
            if is_own and presence.state == GONE:
                del self._own[presence.client]
            elif self._is_newer(presence) and presence.state != GONE and (is_own or len(self._own) < MOST_OWN):
                self._own[presence.client] = presence
            else:
                continue
            self._note(presence)
            news.append(presence)
        return news

    def heard(self, presences: list[Presence]) -> None:
        """From the group. A client that goes on through another socket is no longer this one's to say goodbye for."""
        for presence in filter(self._is_newer, presences):
            self._own.pop(presence.client, None)
            self._note(presence)

    def _is_newer(self, presence: Presence) -> bool:
        return presence.clock > self._clocks.get(presence.client, -1)

    def _note(self, presence: Presence) -> None:
        self._clocks[presence.client] = max(presence.clock, self._clocks.pop(presence.client, 0))
        if len(self._clocks) > MOST_PRESENCES:
            del self._clocks[next(iter(self._clocks))]
