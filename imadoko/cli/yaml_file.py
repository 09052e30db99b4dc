"""The YAML files that a shop writes: mappings and evaluation cases."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml

from imadoko.cli.errors import CommandError


class _Loader(yaml.BaseLoader):
    """Every value is text: other loaders read `no` as false, `0812` as a number and `14:00` as 840."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:  # PyYAML would keep the last, and a check or a column would be lost unnoticed.
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def read(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from None
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise CommandError(f"{path} is not YAML{line}: {error.problem}") from None
    except yaml.YAMLError:
        raise CommandError(f"{path} is not text in UTF-8. Save it as that.") from None
    except RecursionError:
        raise CommandError(f"{path} is nested too deeply.") from None
