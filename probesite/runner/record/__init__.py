"""`probesite record`: a person does a task once in their own app, and gets a scenario file for it."""
