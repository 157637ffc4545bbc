"""The Planner's data files, and the sentences that it says."""

from vector_app.language.data_files import DataFiles

_FILES = DataFiles("vector_app.planning")
load_data, say = _FILES.load, _FILES.say
