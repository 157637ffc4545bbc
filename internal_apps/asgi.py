import os
import warnings

import django
from channels.routing import ProtocolTypeRouter, URLRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "internal_apps.settings")
# WhiteNoise streams each static file from a plain iterator, and the files are small enough to buffer.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

django.setup(set_prefix=False)

from vector_app.api.handler import Handler  # noqa: E402 (Django is set up by the line above)
from vector_app.sockets.urls import urlpatterns  # noqa: E402

application = ProtocolTypeRouter({"http": Handler(), "websocket": URLRouter(urlpatterns)})
