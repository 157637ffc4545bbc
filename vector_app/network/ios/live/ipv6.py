from abc import ABC, abstractmethod


class LiveIpv6(ABC):
    @abstractmethod
    def is_forwarding(self) -> bool: ...

    @abstractmethod
    def forget_neighbours(self) -> None: ...
