"""Cases as a table. Start at form.py."""
