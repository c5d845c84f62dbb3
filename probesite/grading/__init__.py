"""Evidence to verdict. Pure functions, with no I/O."""
