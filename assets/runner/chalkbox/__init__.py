"""The parts of Chalkbox's run.py."""
