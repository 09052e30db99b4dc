"""Handling a batch from a queue or a stream, so that Lambda sends again only the records that failed."""

from collections.abc import Callable, Iterable
from typing import Any

from aws_lambda_powertools.utilities.batch import BatchProcessor, EventType

from functions.aws import log

Record = dict[str, Any]


class AlreadyLogged(Exception):
    """The record failed, and the log says why."""


def from_queue(event: dict[str, Any], handle: Callable[[Record], None]) -> dict[str, Any]:
    """Every message is tried, whatever became of the others."""
    return _process(event, _Processor(EventType.SQS, raise_on_entire_batch_failure=False), handle)


def from_stream(event: dict[str, Any], handle: Callable[[Record], None]) -> dict[str, Any]:
    """Stops at the first failure. Lambda sends that record again with all that follow, which would then run twice."""
    return _process(event, _Processor(EventType.DynamoDBStreams, raise_on_entire_batch_failure=False), handle)


def failed(error: Exception, private: Iterable[str | None], **facts: Any) -> AlreadyLogged:
    """What to raise for an error whose message may quote personal values."""
    log.failure(error, private, **facts)
    return AlreadyLogged()


class _Processor(BatchProcessor):
    def process(self) -> list[Any]:
        for record in self.records:
            if self.fail_messages and self.event_type is EventType.DynamoDBStreams:
                break
            self._process_record(record)
        return []


def _process(event: dict[str, Any], processor: BatchProcessor, handle: Callable[[Record], None]) -> dict[str, Any]:
    def handle_and_log(record: Any) -> None:
        try:
            handle(record.raw_event)
        except AlreadyLogged:
            raise
        except Exception as error:
            raise failed(error, private=()) from None

    with processor(event["Records"], handle_and_log):
        processor.process()
    return dict(processor.response())
