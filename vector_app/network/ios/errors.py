class Rejected(Exception):
    """The console refuses a line. The message is what it prints."""


class NotEmulated(Rejected):
    def __init__(self, feature: str) -> None:
        super().__init__(f"% Valid IOS that is not emulated here: {feature}.")
        self.feature = feature


class NotRunning(Exception):
    """A command needs live state, and the device is only a config."""


class DeviceFault(RuntimeError):
    """The running device could not do what a valid command asked."""
