import os
import warnings

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "internal_apps.settings")
# WhiteNoise streams each static file from a plain iterator, and the files are small enough to buffer.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

http = get_asgi_application()

from vector_app.sockets.urls import urlpatterns  # noqa: E402 (Django is set up by the line above)

application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(urlpatterns)})
