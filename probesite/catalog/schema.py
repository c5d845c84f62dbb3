"""The JSON Schema of scenario and suite files, for editors."""

from typing import Any, get_args

from probesite.catalog.registry import built_in_probes, load_probe
from probesite.catalog.scenario_files import ScenarioFile, SuiteFile
from probesite.core.flow import MAX_LEVEL
from probesite.probes.hidden import APPS, ObstacleName, load_obstacle
from probesite.probes.parts import all_flows, all_traps

_LEVEL = {"type": "integer", "minimum": 1, "maximum": MAX_LEVEL}
_BY_OTHER_NAMES = {"stack": "app", "saved_page": "page", "flow": "flow", "own_app": "site"}


def json_schema() -> dict[str, Any]:
    scenario = ScenarioFile.model_json_schema()
    definitions, fields = scenario.pop("$defs"), scenario["properties"]
    probes = [name for name in built_in_probes() if name not in _BY_OTHER_NAMES]
    fields["probe"] = {"type": "string", "examples": probes, "description": fields["probe"]["description"]}
    fields["app"] = {"enum": list(APPS), "description": fields["app"]["description"]}
    fields["obstacles"]["items"] = {"anyOf": [shape for name in get_args(ObstacleName) for shape in _obstacle(name)]}
    fields["flow"] = {"type": "string", "examples": list(all_flows()), "description": fields["flow"]["description"]}
    fields["traps"] = {"type": "array", "items": _trap(), "description": fields["traps"]["description"]}
    fields["level"] = {**_LEVEL, "description": fields["level"]["description"]}
    scenario["oneOf"] = [
        *({"required": names} for names in (["probe"], ["app", "obstacles"], ["page", "goal", "target"])),
        {"required": ["site", "goal", "expect"]},
        {"anyOf": [{"required": [name]} for name in ("flow", "traps", "level")], "not": {"required": ["site"]}},
    ]
    scenario["allOf"] = [
        {"if": _chooses(name), "then": {"properties": {"settings": _settings(name)}}} for name in built_in_probes()
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$defs": definitions,
        "if": {"required": ["scenarios"]},
        "then": SuiteFile.model_json_schema(),
        "else": scenario,
    }


def _spellings(name: str) -> dict[str, list[str]]:
    return {"enum": list(dict.fromkeys([name, name.replace("_", "-")]))}


def _obstacle(name: str) -> list[dict[str, Any]]:
    fields = {"name": _spellings(name), "style": {"enum": list(load_obstacle(name).styles)}}
    return [
        _spellings(name),
        {"type": "object", "properties": fields, "required": ["name"], "additionalProperties": False},
    ]


def _trap() -> dict[str, Any]:
    name = {"enum": [each for trap in all_traps() for each in _spellings(trap.replace("-", "_"))["enum"]]}
    fields = {"name": name, "step": {"type": "string"}, "level": _LEVEL}
    fields |= {"at": {"$ref": "#/$defs/Requests"}, "reply": {"$ref": "#/$defs/CannedReply"}}
    return {
        "anyOf": [name, {"type": "object", "properties": fields, "required": ["name"], "additionalProperties": False}]
    }


def _chooses(probe: str) -> dict[str, Any]:
    if probe in _BY_OTHER_NAMES:
        return {"required": [_BY_OTHER_NAMES[probe]]}
    return {"required": ["probe"], "properties": {"probe": _spellings(probe)}}


def _settings(probe: str) -> dict[str, Any]:
    model = load_probe(probe).settings
    fields = {name: field for name, field in model.model_json_schema()["properties"].items() if name not in model.fixed}
    return {"properties": fields, "additionalProperties": False}
