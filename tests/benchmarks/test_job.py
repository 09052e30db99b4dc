from benchmarks import job
from tests.support.scripted import says


def test_the_mock_models_answer_passes_the_check_or_rewrites_would_be_measured(ask, model, configure):
    configure(briefing=True)
    model.script(says(job.ANSWER))

    assert (ask(job.QUESTION)["text"], len(model.requests)) == (job.ANSWER, 1)
