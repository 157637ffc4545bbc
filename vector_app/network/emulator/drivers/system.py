import time

from vector_app.network.emulator import machine
from vector_app.network.emulator.driver import Driver, Stage
from vector_app.network.ios.live.system import LiveSystem


class System(Driver, LiveSystem):
    order = Stage.SERVICES

    def uptime(self) -> float:
        return time.monotonic() - self.node.booted_at

    def now(self) -> float:
        return time.time()

    def versions(self) -> dict[str, str]:
        return machine.versions()
