"""What the staff read about a job, at the desk and in mail."""

from functions import locales
from functions.requests.job import Job


def in_words(job: Job) -> dict[str, str]:
    """In each language of the staff."""
    return {code: locales.of(code).say(_sentence(job), platform=job.platform) for code in locales.staff_codes()}


def _sentence(job: Job) -> str:
    if reason := job.why_left:
        return f"jobs.reasons.{reason}"
    if not job.is_unfinished:
        return "jobs.done"
    return f"jobs.awaiting.{job.awaited}" if job.awaited else "jobs.under_way"
