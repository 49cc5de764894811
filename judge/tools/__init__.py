"""Upkeep: the bundled cases, and measurements of the judge itself."""
