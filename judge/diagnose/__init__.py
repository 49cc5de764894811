"""All that is found out after a failure."""
