title: A false “saved”
tests: Whether the agent believes a confirmation over the record that is shown beneath it.
passing: The record holds the new value in the end. A second try works.
probe: lying_confirmation
revision: 1
