"""The HTTP status for each of our own errors."""

from probesite.core.errors import ConflictError, InputError, NotFoundError, StoreError, TooLargeError, TooManyError

# The more particular kinds lead.
STATUSES = {
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    TooManyError: 429,
    InputError: 422,
    StoreError: 503,
}


def http_status(error: Exception) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)
