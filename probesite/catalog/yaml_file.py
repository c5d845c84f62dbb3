"""A YAML file as plain data that knows the line of each of its parts. Nothing in one is ever run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from probesite.core import limits
from probesite.core.decoding import decode
from probesite.core.errors import InputError, Place


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: dict[str, Any]
    _root: yaml.Node

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        try:
            with path.open("rb") as file:
                raw = file.read(limits.YAML_BYTES + 1)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
        if len(raw) > limits.YAML_BYTES:
            raise InputError(f"{path}: It is over {limits.YAML_BYTES:,} bytes, the most for a scenario or a suite.")
        text = decode(raw)
        try:
            root = yaml.compose(text, yaml.SafeLoader)
            if not isinstance(root, yaml.MappingNode):
                raise InputError(f"{path}:1: It should be lines of `name: value`. `probesite new` writes an example.")
            _check_shape(path, root)
            return cls(path, yaml.safe_load(text), root)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            mend = "Indent with spaces." if "\\t" in str(error.problem) else "Put text with a colon or a # in quotes."
            mend = "Replace its no-break spaces with plain ones." if "\u00a0" in text else mend
            raise InputError(
                f"{path}:{mark.line + 1 if mark else 1}: It is not plain YAML: {error.problem}. {mend}"
            ) from error
        except yaml.reader.ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            raise InputError(f"{path}:{line}: It holds a control character. Save it as plain UTF-8 text.") from error
        except (ValueError, LookupError, AttributeError, OverflowError) as error:
            # PyYAML lets these through from a value that only looks like a date, a number or its tag.
            raise InputError(f"{path}: A value cannot be read ({error}). Put it in quotes.") from error
        except RecursionError as error:
            raise InputError(f"{path}: It is nested over {limits.NESTING} deep.") from error

    def error(self, place: Place, message: str) -> InputError:
        node, line = self._root, self._root.start_mark.line
        for step in place:
            if isinstance(node, yaml.MappingNode) and (
                pair := next((p for p in node.value if p[0].value == step), None)
            ):
                line, node = pair[0].start_mark.line, pair[1]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return InputError(f"{self.path}:{line + 1}: {message}")


def _check_shape(path: Path, root: yaml.Node) -> None:
    """Counts values as aliases would expand them, before anything is built."""
    waiting, count = [(root, 0)], 0
    while waiting:
        node, depth = waiting.pop()
        where = f"{path}:{node.start_mark.line + 1}"
        if depth > limits.NESTING:
            raise InputError(f"{where}: It is nested over {limits.NESTING} deep.")
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            children, seen = [value for _, value in node.value], set()
            for key, _ in node.value:
                at = f"{path}:{key.start_mark.line + 1}"
                if not isinstance(key, yaml.ScalarNode):
                    raise InputError(f"{at}: A name has to be plain text. Put text that starts with a brace in quotes.")
                if key.value in seen:
                    raise InputError(f"{at}: {key.value!r} is given twice. Keep one.")
                seen.add(key.value)
        if (count := count + len(children)) > limits.YAML_VALUES:
            raise InputError(f"{where}: It expands to over {limits.YAML_VALUES:,} values. Use fewer aliases.")
        waiting += [(child, depth + 1) for child in children]
