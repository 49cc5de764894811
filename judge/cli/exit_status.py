"""The exit statuses. Even a Python that is too old for the judge can import this."""

ALL_ACCEPTED, NOT_ACCEPTED, BAD_USAGE = 0, 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # As a shell reports them: 128 plus the signal.
