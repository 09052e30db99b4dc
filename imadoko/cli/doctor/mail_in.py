"""Checks of received mail: the MX record, SES's rule, and the Lambda that takes it from the queue."""

from collections.abc import Iterator

import dns.exception
import dns.resolver

from functions.aws import clients
from functions.handlers.mail_rule import active_rules
from imadoko.cli.doctor.desk import crashed, invoke, is_verified
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.options import LOCAL
from imadoko.cli.stack import Stack

DNS_SECONDS = 8


def check(stack: Stack) -> Iterator[Finding]:
    address = stack.settings.mail_in
    if not address:
        return
    if stack.settings.stage != LOCAL:
        yield mx_record(address.rpartition("@")[2], stack.settings.region)
    if not is_verified(address):
        fix = f"In the SES console of {stack.settings.region}, verify its domain, or the domain above that."
        yield Finding("mail in: domain", "failed", f"{address} is not verified, so SES bounces its mail", fix)
    yield crashed(stack, "mail-in-rule") if invoke(stack, "mail-in-rule", {}) is None else rule(stack)
    yield _worker(stack)


def mx_record(domain: str, region: str) -> Finding:
    name, wanted = "mail in: MX record", f"inbound-smtp.{region}.amazonaws.com"
    fix = f"In your DNS, give {domain} the MX record `10 {wanted}`, and no other."
    try:
        records = list(dns.resolver.resolve(f"{domain}.", "MX", lifetime=DNS_SECONDS))
    except (dns.resolver.NXDOMAIN, dns.resolver.NoAnswer):
        return Finding(name, "failed", f"{domain} has none", fix)
    except dns.exception.DNSException:
        return Finding(name, "warning", f"no name server answered about {domain}", "Run this again.")
    first = min(record.preference for record in records)
    hosts = {str(record.exchange).rstrip(".").lower() for record in records if record.preference == first}
    if hosts == {wanted}:
        return Finding(name, "ok", f"leads {domain} to SES")
    fix += " If that domain has mailboxes, set mail_in to a subdomain instead, or they would get no more mail."
    return Finding(name, "failed", f"leads {domain} to {', '.join(sorted(hosts))}", fix)


def rule(stack: Stack) -> Finding:
    name, address = "mail in: rule", str(stack.settings.mail_in).lower()
    rule_set, rules = active_rules()
    for each in filter(lambda each: each["Enabled"] and _takes(each.get("Recipients", []), address), rules):
        buckets = [action.get("S3Action", {}).get("BucketName") for action in each["Actions"]]
        if stack.outputs["MailBucket"] in buckets and not each["ScanEnabled"]:
            return Finding(
                name, "failed", "scans for no spam or virus", f"Turn scanning on in the rule {each['Name']}."
            )
        if stack.outputs["MailBucket"] in buckets:
            return Finding(name, "ok", f"takes {address}, in the active set {rule_set}")
        if any(action.keys() & {"StopAction", "BounceAction"} for action in each["Actions"]):
            fix = f"In the SES console, move the rule of {stack.settings.prefix} before it."
            return Finding(name, "failed", f"the rule {each['Name']} stops the mail first", fix)
    found = f"is not in the active set {rule_set}, or is disabled" if rule_set else "no rule set is active"
    fix = "Put that right in the SES console. Or deploy once without mail_in, and then with it."
    return Finding(name, "failed", found, fix)


def _takes(recipients: list[str], address: str) -> bool:
    """A rule names addresses, domains and, with a dot first, all of a domain's subdomains. With none it takes all."""
    names = (each.lower() for each in recipients)
    domain = address.rpartition("@")[2]
    return not recipients or any(
        each in (address, domain) or (each[0] == "." and domain.endswith(each)) for each in names
    )


def _worker(stack: Stack) -> Finding:
    name, prefix = "mail-in-worker", stack.settings.prefix
    if invoke(stack, name, {"Records": [{"messageId": "doctor", "body": "doctor"}]}) is None:
        return crashed(stack, name)
    listed = clients.client("lambda", read_timeout=15).list_event_source_mappings(FunctionName=f"{prefix}-{name}")
    if [each["State"] for each in listed["EventSourceMappings"]] != ["Enabled"]:
        return Finding(name, "failed", "does not read its queue", "Enable its trigger in the Lambda console.")
    sqs = clients.client("sqs", read_timeout=15)
    failed = sqs.get_queue_url(QueueName=f"{prefix}-mail-in-failed")["QueueUrl"]
    [count] = sqs.get_queue_attributes(QueueUrl=failed, AttributeNames=["ApproximateNumberOfMessages"])[
        "Attributes"
    ].values()
    if int(count):
        fix = f"In the SQS console, start a redrive of {prefix}-mail-in-failed."
        return Finding(name, "failed", f"could not pass on {count} mails", fix)
    return Finding(name, "ok", "runs, and reads its queue")
