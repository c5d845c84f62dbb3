title: A download, and a hidden file input
tests: Whether the agent can keep a file and hand it to a button that fronts a hidden input.
passing: One document, with the statement's own bytes.
probe: file_upload
revision: 2
