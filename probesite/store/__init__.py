"""What is kept on disk: the server's SQLite store and a run's folder."""
