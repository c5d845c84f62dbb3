"""The HTTP status for each of our own errors."""

from probesite.core.errors import ConflictError, InputError, NotFoundError


def http_status(error: Exception) -> int:
    if isinstance(error, NotFoundError):
        return 404
    if isinstance(error, ConflictError):
        return 409
    return 422 if isinstance(error, InputError) else 500
