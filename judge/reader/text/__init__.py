"""Cases as plain text, or amid a page or notes. Start at plain.py."""
