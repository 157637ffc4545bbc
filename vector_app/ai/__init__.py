"""The one door to a language model. Nothing here knows Django, and the SDK is imported only when a call is made."""
