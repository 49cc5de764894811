"""The search for a small edit with which a solution passes."""
