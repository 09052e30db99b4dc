"""What a deploy over a release must not replace.

To record one: `python -m tests.support.lasting_resources TEMPLATE > N.resources.json`.
"""

import json
import sys
from pathlib import Path

from cfnlint.schema import PROVIDER_SCHEMA_MANAGER

# These hold nothing and have no fixed name, and a deploy replaces them as a matter of course.
DISPOSABLE = ("AWS::ApiGateway::Deployment", "AWS::Lambda::LayerVersion", "AWS::Lambda::Permission")


def lasting(template):
    """Each resource with the properties that CloudFormation's own schema says cannot change without replacing it."""
    found = {}
    for name, resource in template["Resources"].items():
        if resource["Type"] in DISPOSABLE:
            continue
        schema = PROVIDER_SCHEMA_MANAGER.get_resource_schema("ap-northeast-1", resource["Type"]).schema
        paths = [*schema.get("createOnlyProperties", []), *schema.get("conditionalCreateOnlyProperties", [])]
        # A secret gets a new value when its recipe changes, and a stream a new ARN.
        fixed = {path.split("/")[2] for path in paths} | {"GenerateSecretString", "StreamSpecification"}
        properties = resource.get("Properties", {})
        found[name] = {
            "Type": resource["Type"],
            "Fixed": {key: value for key, value in properties.items() if key in fixed},
            "Indexes": properties.get("GlobalSecondaryIndexes", []),
            "DeletionPolicy": resource.get("DeletionPolicy"),
        }
    return found


if __name__ == "__main__":
    entries = lasting(json.loads(Path(sys.argv[1]).read_bytes())).items()
    print("{\n" + ",\n".join(f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in entries) + "\n}")
