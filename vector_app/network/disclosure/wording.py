"""What a learner is told in place of what is withheld."""

from vector_app.language.data_files import DataFiles

_FILES = DataFiles("vector_app.network.disclosure")
load_data, say = _FILES.load, _FILES.say
