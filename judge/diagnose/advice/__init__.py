"""What to do about a failure, in words. Nothing here starts a process."""
