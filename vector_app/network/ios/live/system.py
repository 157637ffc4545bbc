from abc import ABC, abstractmethod


class LiveSystem(ABC):
    @abstractmethod
    def uptime(self) -> float: ...

    @abstractmethod
    def now(self) -> float:
        """Seconds since the epoch."""

    @abstractmethod
    def versions(self) -> dict[str, str]: ...
