"""URLs and sockets, for the server and the gateway alike."""
