"""A run's results, summed up and shown."""
