from benchmarks import job


def test_every_contender_is_given_the_products_own_prompt(ask, model):
    ask(job.QUESTION)

    assert job.describe()["system"] == model.requests[0]["system"][0]["text"]
