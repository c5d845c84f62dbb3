"""One module a flow, each with a `FLOW`. Its content is in `fixtures/flows/`."""
