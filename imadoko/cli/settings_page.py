"""The settings reference, from the model's own fields: `python -m imadoko.cli.settings_page > docs/settings.md`."""

import ast
import inspect
import json
from itertools import pairwise

from functions.settings import Settings
from infra.context import SETTINGS_BYTES

_INTRODUCTION = f"""\
<!-- Generated from functions/settings.py by: python -m imadoko.cli.settings_page > docs/settings.md -->

# Settings

Put your settings in the `context` object of `cdk.json`, and deploy. A setting that you leave out has the default below.

To give one stage its own value, put the setting under that stage's name in `stages`:

```json
"shop_name": "山田商店",
"stages": {{
  "staging": {{"shopify_shop": "my-test-shop.myshopify.com"}},
  "prod": {{"shopify_shop": "my-shop.myshopify.com", "log_days": 90}}
}}
```

A stage's value replaces the shared one whole, even if it is a list or an object. Only `tools_off` is added to. The
stage of `imadoko dev` is `local`. Every stage's names and values are checked, whichever stage you deploy.

To change a setting for one command, add `-c key=value` to `cdk` or to `imadoko dev`. It wins over the stage's value.
The next deploy without that option undoes the change, so put lasting changes in `cdk.json`.

```sh
uv run npx aws-cdk deploy -c stage=prod -c guests=true \\
    -c allowed_origins=https://shop.example.com,https://www.example.com \\
    -c 'prices={{"input": 1, "output": 5}}'
```

- After `-c`, write a list with commas or as JSON, and an object as JSON. An empty value unsets an optional setting.
- Settings are checked before anything is built. A wrong name or value stops the command with a one-line message.
- Every URL must use https, except on the local stack.
- Never put a secret in a setting, because settings are visible in the CloudFormation template.
- The settings that differ from their defaults may take {SETTINGS_BYTES:,} bytes as JSON, because they are stored in
  each Lambda's environment."""

_TABLE_HEAD = ["| Setting | Default | Range | Meaning |", "|---|---|---|---|"]
_BOUNDS = {"ge": "from", "gt": "above", "le": "up to"}


def text() -> str:
    source = inspect.getsource(Settings)
    descriptions = _descriptions(source)
    defaults = Settings().model_dump(mode="json")
    lines = [_INTRODUCTION]
    for line in source.splitlines():
        name = line.strip().partition(":")[0]
        if line.startswith("    # "):
            lines += ["", f"## {line.removeprefix('    # ')}", "", *_TABLE_HEAD]
        elif name in defaults:
            if name not in descriptions:
                raise ValueError(f"Describe the setting {name} in a string under its field, in functions/settings.py.")
            lines.append(f"| `{name}` | `{json.dumps(defaults[name])}` | {_range(name)} | {descriptions[name]} |")
    return "\n".join(lines)


def _descriptions(source: str) -> dict[str, str]:
    """The string that follows each field, as one line."""
    [model] = ast.parse(source).body
    assert isinstance(model, ast.ClassDef)
    found = {}
    for statements in pairwise(model.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(description))):
                found[name] = " ".join(description.split())
    return found


def _range(name: str) -> str:
    """A number's limits in words, such as "from 1, up to 20". Empty for any other setting."""
    words = []
    for constraint in Settings.model_fields[name].metadata:
        for bound, word in _BOUNDS.items():
            if hasattr(constraint, bound):
                words.append(f"{word} {getattr(constraint, bound):,}")
    return ", ".join(words)


if __name__ == "__main__":
    print(text())
