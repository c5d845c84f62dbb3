import json


def schema() -> None:
    """Print the JSON Schema of scenario and suite files, for an editor."""
    from probesite.catalog.schema import json_schema

    print(json.dumps(json_schema(), indent=1))
