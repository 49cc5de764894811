"""The exit statuses. Even a Python that is too old for the judge can import this."""

ALL_ACCEPTED = 0
NOT_ACCEPTED = 1
BAD_USAGE = 2
# As a shell reports them: 128 plus the signal.
INTERRUPTED = 130
PIPE_CLOSED = 141
