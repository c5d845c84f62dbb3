"""Lines up two attempts at one task, and names the first difference."""
