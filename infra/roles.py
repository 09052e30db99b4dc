"""A role that holds its own policy. The CDK's puts it in a second resource, and a stack has room for only 500."""

from aws_cdk import aws_iam as iam
from constructs import Construct


class InlineRole(iam.Role):
    def __init__(self, scope: Construct, id: str, service: str) -> None:
        self._document = iam.PolicyDocument()
        # An upgrade adds this policy before it deletes the separate one. Their names differ, so this one stays.
        policies = {"Access": self._document}
        super().__init__(scope, id, assumed_by=iam.ServicePrincipal(service), inline_policies=policies)

    def add_to_principal_policy(self, statement: iam.PolicyStatement) -> iam.AddToPrincipalPolicyResult:
        """Every grant of the CDK's ends here."""
        self._document.add_statements(statement)
        return iam.AddToPrincipalPolicyResult(statement_added=True, policy_dependable=self)
