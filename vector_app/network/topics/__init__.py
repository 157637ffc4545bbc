"""Topics, one module each with its words in a YAML file beside it, and the composer that makes labs of them."""

from vector_app.network.discovery import import_modules
from vector_app.network.lab.outline import Outline, OutlineDevice, OutlineLink
from vector_app.network.topics.composer.assembly import compose, fit
from vector_app.network.topics.composer.completion import complete
from vector_app.network.topics.composer.topic import TOPICS, Topic

import_modules(__name__)

__all__ = ["TOPICS", "Outline", "OutlineDevice", "OutlineLink", "Topic", "complete", "compose", "fit"]
