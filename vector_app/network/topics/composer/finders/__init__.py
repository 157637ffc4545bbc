"""Finds the settings that belong to no topic, in a finished lab's topology, solved configs, tasks and guide."""

from vector_app.network.discovery import import_modules

import_modules(__name__)
