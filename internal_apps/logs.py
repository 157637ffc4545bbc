"""Log lines, for people or for a collector. Both kinds carry the ids that are bound at the time, such as a run's."""

import logging
from typing import Any

import structlog
from django.core.exceptions import ImproperlyConfigured
from structlog.typing import EventDict, Processor

RENDERERS: dict[str, Processor] = {
    "plain": structlog.dev.ConsoleRenderer(
        colors=False, pad_event_to=0, exception_formatter=structlog.dev.plain_traceback
    ),
    "json": structlog.processors.JSONRenderer(),
}


def logging_config(log_format: str) -> dict[str, Any]:
    if log_format not in RENDERERS:
        raise ImproperlyConfigured(f"VECTOR_LOG_FORMAT is {log_format!r}: it must be 'plain' or 'json'.")
    logging.captureWarnings(True)
    formatter = {
        "()": structlog.stdlib.ProcessorFormatter,
        "foreign_pre_chain": [
            structlog.processors.TimeStamper("iso"),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.contextvars.merge_contextvars,
            structlog.stdlib.ExtraAdder(),
            _drop_objects,
            structlog.processors.format_exc_info,
        ],
        "processor": RENDERERS[log_format],
    }
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": formatter},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"django": {"handlers": [], "level": "WARNING"}, "vector_app": {"level": "INFO"}},
    }


def _drop_objects(_logger: object, _level: str, fields: EventDict) -> EventDict:
    """Django attaches the request, whose query may hold a join code, and Celery a copy of the traceback."""
    return {name: value for name, value in fields.items() if name not in ("request", "data")}
