"""The sentences for each kind of event. `narrator.py` puts them in order."""
