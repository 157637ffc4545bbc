"""The real settings, with a throwaway data folder and nothing taken from the developer's own installation."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("VECTOR_", "ANTHROPIC_", "CELERY_", "DATABASE_URL", "REDIS_URL")) and name != "VECTOR_FRR_DIR":
        del os.environ[name]
os.environ["VECTOR_DATA_DIR"] = tempfile.mkdtemp(prefix="vector-test-")
atexit.register(shutil.rmtree, os.environ["VECTOR_DATA_DIR"], ignore_errors=True)

from internal_apps.settings import *  # noqa: E402, F403
from internal_apps.settings import DATA_DIR, DATABASES  # noqa: E402

match os.environ.get("TEST_DATABASE", "sqlite"):
    case "sqlite":
        # A file, so that threads and worker processes share it under the locking that production has.
        DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    case "postgresql":
        # conftest.py starts a private cluster, and puts its socket here.
        DATABASES["default"] = {
            "ENGINE": "django.db.backends.postgresql",
            "NAME": "postgres",
            "USER": "postgres",
            "HOST": str(DATA_DIR),
        }
    case other:
        raise ValueError(f"TEST_DATABASE is {other!r}: it must be sqlite or postgresql.")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_BROKER_URL = "memory://"
# For the servers that tests start, which would spend minutes on each lab that is assigned.
os.environ["VECTOR_PROVE_GRADING"] = "false"
# Each test's client would otherwise list all the static files.
WHITENOISE_AUTOREFRESH = True
