"""Evidence in, words out. Nothing here starts a process or prints."""
