"""The project's vocabulary as typed data. Imports nothing from the other layers."""
