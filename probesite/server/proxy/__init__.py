"""A reverse proxy that puts a user's own app behind the trap pipeline, on ports that belong to one episode."""
