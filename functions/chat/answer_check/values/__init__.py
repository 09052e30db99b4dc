"""Checks the dates, times, periods, amounts, counts, places, carriers and tracking numbers of an answer.

`known.py` gathers the values of the turn's results, `stated.py` those of the answer, and `verdict.py` compares them.
"""
