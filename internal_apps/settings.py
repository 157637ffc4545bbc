"""Every setting that is read from the environment is listed in docs/operating.md or docs/claude.md."""

import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
import environ
from csp.constants import NONE, SELF, UNSAFE_INLINE
from django.core.exceptions import ImproperlyConfigured

from internal_apps.data_dir import data_dir, stored_secret_key
from internal_apps.logs import logging_config
from vector_app.network import limits

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE_DIR / "templates").is_dir()
DATA_DIR = data_dir()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("VECTOR_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
SECRET_KEY_FALLBACKS = list(filter(None, [env.str("VECTOR_OLD_SECRET_KEY", "")]))
DEBUG = env.bool("VECTOR_DEBUG", False)

VECTOR_HTTPS = env.bool("VECTOR_HTTPS", False)
VECTOR_AUTH = "required" if VECTOR_HTTPS else env.str("VECTOR_AUTH", "") or "off"
if VECTOR_AUTH not in ("off", "required"):
    raise ImproperlyConfigured(f"VECTOR_AUTH is {VECTOR_AUTH!r}: it must be 'off' or 'required'.")
ALLOWED_HOSTS = env.list("VECTOR_ALLOWED_HOSTS", default=[]) or (
    ["*"] if VECTOR_AUTH == "required" else ["localhost", "127.0.0.1", "[::1]"]
)
CSRF_TRUSTED_ORIGINS = env.list("VECTOR_TRUSTED_ORIGINS", default=[])
SESSION_ENGINE = "vector_app.services.accounts.sessions"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

if VECTOR_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = env.int("VECTOR_HSTS_SECONDS", 180 * 24 * 60 * 60)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # xterm.js and the browsable API write style elements.
        "style-src": [SELF, UNSAFE_INLINE],
        # A catalogue's pictures are wherever its rows say.
        "img-src": [SELF, "data:", "https:", "http:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

VECTOR_MAX_MESSAGE_CHARS = limits.MESSAGE_CHARS.value
VECTOR_MAX_BODY_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = env.int("VECTOR_MAX_BODY_BYTES", 1_000_000)
VECTOR_MAX_CATALOG_BYTES = env.int("VECTOR_MAX_CATALOG_BYTES", 100_000_000)
VECTOR_MAX_CATALOG_ROWS = env.int("VECTOR_MAX_CATALOG_ROWS", 500_000)
VECTOR_MAX_DOCUMENT_BYTES = env.int("VECTOR_MAX_DOCUMENT_BYTES", 25_000_000)
VECTOR_MAX_DOCUMENTS = env.int("VECTOR_MAX_DOCUMENTS", 200)
VECTOR_MAX_DRAFT_BYTES = env.int("VECTOR_MAX_DRAFT_BYTES", 2_000_000)
VECTOR_MAX_DRAFT_FRAME_BYTES = env.int("VECTOR_MAX_DRAFT_FRAME_BYTES", 500_000)
VECTOR_AGENT_STEPS = env.int("VECTOR_AGENT_STEPS", 10)
VECTOR_MAX_AGENT_STEPS = env.int("VECTOR_MAX_AGENT_STEPS", 25)
VECTOR_ANSWER_SECONDS = env.float("VECTOR_ANSWER_SECONDS", 900)
VECTOR_APPROVAL_SECONDS = env.float("VECTOR_APPROVAL_SECONDS", 300)
VECTOR_MAX_ANSWERS_PER_USER = env.int("VECTOR_MAX_ANSWERS_PER_USER", 3)
VECTOR_ASSISTANT_DAILY_TOKENS = env.int("VECTOR_ASSISTANT_DAILY_TOKENS", 1_000_000)
VECTOR_AUTOSTART_SECONDS = env.float("VECTOR_AUTOSTART_SECONDS", 3)
VECTOR_RUN_SILENCE_SECONDS = env.float("VECTOR_RUN_SILENCE_SECONDS", 20)
VECTOR_RUN_MAX_RESTARTS = env.int("VECTOR_RUN_MAX_RESTARTS", 3)
VECTOR_RUN_MAX_SECONDS = env.int("VECTOR_RUN_MAX_SECONDS", 600)
VECTOR_FORMATION_WAIT_SECONDS = env.float("VECTOR_FORMATION_WAIT_SECONDS", 3)
VECTOR_PROVE_GRADING = env.bool("VECTOR_PROVE_GRADING", True)
VECTOR_GENERATION_WORKERS = env.int("VECTOR_GENERATION_WORKERS", 2)
VECTOR_MAX_LOGIN_FAILURES = env.int("VECTOR_MAX_LOGIN_FAILURES", 10)
VECTOR_LOCKOUT_MINUTES = env.int("VECTOR_LOCKOUT_MINUTES", 5)
VECTOR_MAX_LIVE_LABS = env.int("VECTOR_MAX_LIVE_LABS", 40)
VECTOR_MAX_LIVE_LABS_PER_USER = env.int("VECTOR_MAX_LIVE_LABS_PER_USER", 3)
VECTOR_MAX_LABS_PER_USER = env.int("VECTOR_MAX_LABS_PER_USER", 1000)
VECTOR_MAX_GENERATIONS_PER_USER = env.int("VECTOR_MAX_GENERATIONS_PER_USER", 25)
VECTOR_MAX_DRAFTS_PER_USER = env.int("VECTOR_MAX_DRAFTS_PER_USER", 500)
VECTOR_MAX_CLASSES_PER_USER = env.int("VECTOR_MAX_CLASSES_PER_USER", 100)
VECTOR_MAX_CATALOGS_PER_USER = env.int("VECTOR_MAX_CATALOGS_PER_USER", 20)
VECTOR_MAX_CONVERSATIONS_PER_USER = env.int("VECTOR_MAX_CONVERSATIONS_PER_USER", 1000)
VECTOR_MAX_PROMPTS_PER_USER = env.int("VECTOR_MAX_PROMPTS_PER_USER", 100)
VECTOR_DAILY_TOKENS_PER_USER = env.int("VECTOR_DAILY_TOKENS_PER_USER", 3_000_000)
VECTOR_IDLE_SECONDS = env.float("VECTOR_IDLE_SECONDS", 30 * 60)
VECTOR_RUNNER_SILENCE_SECONDS = env.float("VECTOR_RUNNER_SILENCE_SECONDS", 15)
VECTOR_SSH_PORT = int(env.str("VECTOR_SSH_PORT", "") or 0)

INSTALLED_APPS = [
    "vector_app",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "vector_app.api.gate.gate",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "vector_app.api.gate.body_limit",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "vector_app.api.outages.OutageMiddleware",
]
ROOT_URLCONF = "internal_apps.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [(PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR) / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "vector_app.pages.access.roles",
            ],
            "builtins": ["vector_app.templatetags.site"],
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
TIME_ZONE = "UTC"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
# The pair, because a whole class may share one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = "vector_app.services.accounts.throttling.failure_limit"
AXES_LOCKOUT_CALLABLE = "vector_app.pages.accounts.locked_out"
AXES_COOLOFF_TIME = timedelta(minutes=VECTOR_LOCKOUT_MINUTES)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["old_password", "current_password", "new_password", "new_password1", "new_password2"]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {
    "default": env.db_url("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "vector-labs.sqlite3"}
}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # A deferred transaction that reads and then writes fails at once if another process wrote; an immediate one waits.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA cache_size=-32000",
    }

PRIVATE_REDIS_SOCKET = DATA_DIR / "redis.sock"
REDIS_URL = env.str("REDIS_URL", "") or f"unix://{PRIVATE_REDIS_SOCKET}"
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "internal_apps.channel_layer.ChannelLayer",
        # A reader blocks for 5 s at a time, which the client's default timeout would take for a dead connection.
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15, "max_connections": 1000}], "capacity": 1000},
    }
}
CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://")
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 2}
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1}
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_DEFAULT_QUEUE = "interactive"
CELERY_TASK_ROUTES = {
    f"vector_app.tasks.{task}": {"queue": "generation"}
    for task in ("generate_lab", "grade_snapshot", "import_lab", "prove_grading", "prove_lab", "prove_variant")
}
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_WORKER_REDIRECT_STDOUTS = False
# Two beats that share this file crash on each other's half-written entries, so only the default site uses the checkout.
OWNS_CHECKOUT = IN_CHECKOUT and os.access(PACKAGE_DIR.parent, os.W_OK) and not env.str("VECTOR_DATA_DIR", "")
CELERY_BEAT_SCHEDULE_FILENAME = str((PACKAGE_DIR.parent if OWNS_CHECKOUT else DATA_DIR) / "celerybeat-schedule")
CELERY_BEAT_SCHEDULE = {
    task: {
        "task": f"vector_app.tasks.{task}",
        "schedule": VECTOR_RUN_SILENCE_SECONDS / 4,
        "options": {"expires": VECTOR_RUN_SILENCE_SECONDS},
    }
    for task in ("recover_runs", "recover_attempts", "start_due_labs", "collect_due_work", "start_grading_proof")
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "vector_app.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["vector_app.api.permissions.LocalOrLoggedIn"],
    "DEFAULT_PARSER_CLASSES": ["vector_app.api.parsers.JSONBodyParser", "rest_framework.parsers.MultiPartParser"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "vector_app.api.errors.reply_with_cause",
    # Always six decimals, so that times sort as strings.
    "DATETIME_FORMAT": "%Y-%m-%dT%H:%M:%S.%f+00:00",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Vector Labs",
    "DESCRIPTION": "Networking labs from a short chat, proven by running them on real routing daemons.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "ENUM_NAME_OVERRIDES": {
        "AttemptState": "vector_app.models.Attempt.State",
        "StandingState": "vector_app.services.classes.student_progress.State",
        "TaskState": "vector_app.services.classes.task_progress.TaskState",
    },
    "SERVE_PERMISSIONS": REST_FRAMEWORK["DEFAULT_PERMISSION_CLASSES"],
}

LOGGING = logging_config(env.str("VECTOR_LOG_FORMAT", "") or "plain")
