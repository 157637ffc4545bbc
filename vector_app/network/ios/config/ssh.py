from collections.abc import Iterator
from dataclasses import dataclass

from vector_app.network.ios.config.base import Config, Place, Section

SMALLEST_FOR_VERSION_2 = 768
TIME_OUT, RETRIES = 120, 3


@dataclass(frozen=True)
class RsaKey:
    label: str
    modulus: int


@dataclass
class Ssh(Section):
    order = Place.GLOBALS + 30
    key: RsaKey | None = None
    version: int | None = None
    time_out: int = TIME_OUT
    retries: int = RETRIES

    @property
    def versions(self) -> set[int]:
        """The protocol versions that the server speaks. With none, it is off."""
        if not self.key:
            return set()
        possible = {1, 2} if self.key.modulus >= SMALLEST_FOR_VERSION_2 else {1}
        return possible & {self.version} if self.version else possible

    def lines(self, config: Config) -> Iterator[str]:
        # IOS keeps keys outside the config. The command that makes one stands in for it, so a config can hold it.
        if self.key:
            yield f"crypto key generate rsa label {self.key.label} modulus {self.key.modulus}"
        if self.time_out != TIME_OUT:
            yield f"ip ssh time-out {self.time_out}"
        if self.retries != RETRIES:
            yield f"ip ssh authentication-retries {self.retries}"
        if self.version:
            yield f"ip ssh version {self.version}"
