from vector_app.network.emulator.network import Network
from vector_app.network.grading.checks.traffic import FAILURES
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.traffic import Connection, ConnectionFailed, LiveTraffic
from vector_app.network.lab.checks.nat import Published, Translated


def _connect(check: Translated | Published, network: Network) -> tuple[Connection | None, str]:
    attempt = f"{check.device} -> {check.to} port {check.port}"
    try:
        connection = network.nodes[check.device].live(LiveTraffic).connect(check.to, check.port)
    except ConnectionFailed as failure:
        return None, f"{attempt}: {FAILURES[failure.outcome]}"
    connection.close()
    return connection, f"{attempt}: {connection.server.name} saw it come from {connection.client_address}"


@look.register
def translated(check: Translated, network: Network) -> Seen:
    connection, observed = _connect(check, network)
    allowed = range(int(check.seen_as), int(check.up_to or check.seen_as) + 1)
    return Seen(connection is not None and int(connection.client_address) in allowed, observed)


@look.register
def published(check: Published, network: Network) -> Seen:
    connection, observed = _connect(check, network)
    return Seen((connection is not None and connection.server.name == check.server) == check.succeeds, observed)
