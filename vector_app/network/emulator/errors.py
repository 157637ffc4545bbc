from vector_app.network.ios.errors import DeviceFault


class EmulatorError(DeviceFault):
    """A daemon or the kernel did not do what the emulator asked."""


class Unavailable(EmulatorError):
    """This machine cannot run labs. The message names what is missing and how to get it."""
