"""The parts of check.py. You need not read them to do the kata."""
