"""Exercises that are answered with a function."""

import sys
import threading
import time

import matplotlib.pyplot as plt
import pytest

from lecture_utils.kit import time_limit
from tests.marking.questions import first_head


def untouched(x, theta):
    return ...


def empty(x, theta):
    """Nothing yet."""


def prints(x, theta):
    print((1 - theta) ** (x - 1) * theta)


def changes_its_input(x, theta):
    x -= 1
    return (1 - theta) ** x * theta


def exits(x, theta):
    raise SystemExit("``` <b>$x$</b>")


@pytest.mark.parametrize(
    ("function", "status", "words"),
    [
        (untouched, "not attempted", "Replace"),
        (empty, "not attempted", "Replace"),
        (prints, "incorrect", "returns nothing"),
        (changes_its_input, "correct", "agrees"),
        (exits, "error", "````text"),
        (lambda x: x, "error", "TypeError"),
        (lambda x, theta: x / 0, "incorrect", "infinity"),
        (lambda x, theta: [0.2, 0.1, 0.1], "incorrect", "same value"),
        (0.2, "error", "without calling it"),
    ],
)
def test_functions_of_every_temper(function, status, words, capsys):
    for _ in range(2):
        verdict = first_head.check(function)
        assert verdict.status == status and words in verdict.message
    assert capsys.readouterr().out == ""


def test_a_failing_function_is_shown_input_result_and_expectation():
    message = first_head.check(lambda x, theta: x * theta).message
    assert "x=[1, 2, 3], theta=0.2" in message
    assert "returned: [0.2, 0.4, 0.6]" in message
    assert "expected: [0.2, 0.16, 0.128]" in message


def loops(x, theta):
    while True:
        pass


def floods(x, theta):
    while True:
        print(x)
        print(x, file=sys.stderr)


def swallows_errors(x, theta):
    while True:
        try:
            print(x)
            time.sleep(0.001)
        except Exception:
            pass


def plots(x, theta):
    plt.figure()
    loops(x, theta)


@pytest.mark.parametrize("function", [loops, floods, swallows_errors, plots])
def test_an_endless_function_is_stopped_and_leaves_nothing(function, monkeypatch, capsys):
    monkeypatch.setattr(time_limit, "PATIENCE", 0.2)
    plt.close(plt.figure())  # the first figure loads a backend
    threads, figures = set(threading.enumerate()), plt.get_fignums()
    verdict = first_head.check(function)
    assert verdict.status == "error" and "loop that never ends" in verdict.message
    for thread in set(threading.enumerate()) - threads:
        thread.join(30)
        assert not thread.is_alive()
    assert capsys.readouterr() == ("", "") and plt.get_fignums() == figures


def test_a_loop_that_swallows_everything_is_halted(monkeypatch):
    monkeypatch.setattr(time_limit, "PATIENCE", 0.2)
    looped = threading.Event()

    def stubborn(x, theta):
        while True:
            try:
                looped.set()
                time.sleep(0.01)
            except BaseException:
                pass

    assert "loop that never ends" in first_head.check(stubborn).message
    assert looped.is_set()
    looped.clear()
    assert not looped.wait(0.2)


def test_endless_recursion_and_a_huge_result_get_short_replies():
    def recurs(x, theta):
        return recurs(x, theta)

    for function in (recurs, lambda x, theta: [0.5] * 10**5, lambda x, theta: "x" * 10**6):
        verdict = first_head.check(function)
        assert verdict.status != "correct" and len(verdict.message) < 1000
