"""Why a call gave no answer. Each message is a sentence that is safe to show: it never holds a key."""


class ModelError(Exception):
    pass


class NotConfigured(ModelError):
    """There is no key, or a setting cannot be used."""


class KeyRejected(ModelError):
    pass


class RequestRejected(ModelError):
    """The service will not take this request, so sending it again would not help."""


class Unavailable(ModelError):
    """Down, overloaded or cut off: another try may work."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(Unavailable):
    pass


class TimedOut(ModelError):
    pass


class Stopped(ModelError):
    """The caller no longer wants the reply."""


class BudgetSpent(ModelError):
    pass


class Refused(ModelError):
    """The model declined to answer."""


class Truncated(ModelError):
    pass


class InvalidReply(ModelError):
    """The reply was not what was asked for, even after the model was shown why."""
