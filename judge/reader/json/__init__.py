"""Cases as JSON. Start at form.py."""
