from functions.aws import log
from functions.aws.secrets import Secret


def test_a_traceback_holds_no_secret_that_was_read(set_secret, logs):
    key = Secret("weather-key")
    set_secret(key, "k3y/with+marks")

    log.failure(OSError(f"No answer from /weather?appid=k3y%2Fwith%2Bmarks, with the header {key.value()}"))

    (line,) = logs.records("failure")
    assert ("No answer from /weather" in line["traceback"], "k3y" in line["traceback"]) == (True, False)
