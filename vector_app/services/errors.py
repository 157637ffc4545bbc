class Refused(Exception):
    """The request cannot be carried out. The message gives the cause, and is safe to show."""


class Busy(Refused):
    """The same request may work once something that is under way has ended."""


class Forbidden(Refused):
    """The user's role does not allow it."""
