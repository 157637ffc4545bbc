from vector_app.network.blueprint.settings import Settings
from vector_app.network.topics.ospf.settings import ProcessId, RouterId


class Ospfv3Settings(Settings, section="ospfv3", topics=["ospfv3"]):
    """For when they differ from OSPFv2's. The other settings of `ospf` are for both versions."""

    process_id: ProcessId | None = None
    router_id: RouterId | None = None
