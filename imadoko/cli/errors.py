"""Failures that the user can mend. Each ends the command with one line and exit status 1."""


class CommandError(Exception):
    """Says what is wrong and what to do next."""


def explain(error: BaseException) -> str | None:
    """The line for an expected failure. Anything else is a bug, and keeps its traceback."""
    from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

    from functions.aws.tables import IndexNotReady
    from functions.connectors.shopify.errors import ShopifyError
    from functions.errors import Refused
    from functions.project import ProjectError
    from functions.staff.erasure import PlanOutdated
    from functions.staff.erasure_record import KeyChanged
    from infra.context import SynthError

    match error.__context__ if _wraps_an_aws_error(error) else error:
        case CommandError() | SynthError() | ProjectError() | ShopifyError() | IndexNotReady() | KeyChanged() as cause:
            return str(cause)
        case PlanOutdated() as cause:
            return f"{cause} Run the same command again."
        case Refused() as cause:
            return cause.message
        case NoCredentialsError():
            return "No AWS credentials were found. Sign in or set AWS_PROFILE; the local stage needs none."
        case ClientError() as cause:
            detail = cause.response.get("Error", {})
            return f"AWS refused {cause.operation_name} ({detail.get('Code')}): {detail.get('Message')}"
        case BotoCoreError() as cause:
            return f"Could not call AWS: {cause}"
        case OSError(filename=str()) as cause:
            return f"{cause.filename}: {cause.strerror}"
    return None


def _wraps_an_aws_error(error: BaseException) -> bool:
    from aws_lambda_powertools.utilities.parameters.exceptions import GetParameterError

    return isinstance(error, GetParameterError)
