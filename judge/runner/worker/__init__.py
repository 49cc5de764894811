"""The child process, which runs the solution. Its files import nothing else of the judge."""
