import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from lecture_utils.kit.markup import html
from lecture_utils.room.ballots import Vote
from lecture_utils.room.tally import tally
from tests.room.client import showing, stop
from tests.room.lecture import SLIP


def counts(drawn):
    return [each["counts"] for each in drawn["rounds"]]


def test_two_rounds_of_a_choice(room):
    ann, bob, cem = phones = [room.phone() for _ in range(3)]
    assert ann.state["phase"] == "wait"
    room.show("largest")
    for phone, option in [(ann, 2), (ann, 0), (bob, 0), (cem, 1)]:
        assert phone.vote(option)["mine"] == [option, None]
    assert "<math" in ann.state["options"][0] and "&lt;b&gt;" in ann.state["options"][2]
    cem.vote(True, 0)
    report = room.ask()
    assert (report["voters"], report["lost"], report["tally"]) == ([3, 0], 1, None)

    discussed = room.show("largest", "discuss")["tally"]
    assert counts(discussed) == [[2, 1, 0]] and not any(row["right"] for row in discussed["rows"])
    assert ann.vote(0)["refusal"] and ann.vote(0, 2)["refusal"]
    assert room.show("largest", "again")["tally"] is None
    assert ann.vote(0)["refusal"]
    ann.vote(1, 2), cem.vote(1, 2)
    before = json.dumps([phone.heard for phone in phones])
    assert not any(word in before for word in ("truth", "counts", "correct", "Compare", "1.5"))

    shown = room.show("largest", "reveal")["tally"]
    assert counts(shown) == [[2, 1, 0], [0, 2, 0]]
    assert [row["right"] for row in shown["rows"]] == [False, True, False]
    assert [each["right"] for each in shown["rounds"]] == [1, 2]
    assert shown["wrong"]["reply"] == bob.say()["reply"] == html("That is below 1.5.")
    assert (ann.say()["mine"], ann.say()["status"]) == ([0, 1], "correct")
    assert ann.state["tally"] == shown
    assert room.show("heads")["lost"] == 0 and ann.say()["mine"] == [None, None]


def test_a_number_is_marked_as_its_exercise_is_but_only_at_the_reveal(room):
    room.show("heads")
    typed = {
        "3/8": "correct",
        "0.38": "correct",
        "0.4": "error",
        "1/8": "incorrect",
        "12.5%": "incorrect",
    }
    phones = [room.phone() for _ in typed]
    for phone, answer in zip(phones, typed, strict=True):
        assert phone.vote(answer).keys() == {"lost", "mine", "refusal"}
    shown = room.show("heads", "reveal")["tally"]
    assert [phone.say()["status"] for phone in phones] == [*typed.values()]
    assert counts(shown) == [[2, 1, 1, 1]] and shown["rounds"][0]["right"] == 2
    assert [row["right"] for row in shown["rows"]] == [False, True, True, False]
    assert shown["wrong"] == {
        "text": html("0.125"),
        "reply": html("There are three orders."),
        "votes": 2,
    }


def revealed(name, numbers):
    votes = {bytes([n]): Vote(number, str(number)) for n, number in enumerate(numbers)}
    return tally(showing(name, "reveal"), ({}, votes, {}))


def test_rare_numbers_share_a_bar():
    assert counts(revealed("heads", [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8])) == [[2] * 5 + [3]]


@pytest.mark.parametrize(
    ("guesses", "text", "reply"),
    [
        ([5.5, 6, 7, 28, 28, 29, 29, 39], "5.5 to 7", SLIP),
        ([12, 12, 6], "12", "That is too low."),
        ([27, 28, 30], None, None),
    ],
)
def test_the_commonest_wrong_guess(guesses, text, reply):
    drawn = revealed("circle", guesses)
    assert sum(*counts(drawn)) == len(guesses) and drawn["at"] == pytest.approx(28.274 / 40, 1e-4)
    wrong = drawn["wrong"] and (drawn["wrong"]["text"], drawn["wrong"]["reply"])
    assert wrong == (text and (html(text), html(reply)))


@pytest.mark.parametrize("typed", ["0.25", " .25 ", "0,25", "1/4", "25%", "2.5e-1"])
def test_a_number_is_read_as_people_type_it(room, typed):
    room.show("heads")
    assert room.phone().vote(typed)["mine"][0] == pytest.approx(0.25)


@pytest.mark.parametrize(
    ("name", "answer"),
    [("heads", a) for a in ("", "nan", "1/0", "=1+A1", "<b>1</b>", "0" * 25, "\ud800", [1])]
    + [("circle", "41")]
    + [("largest", a) for a in (3, -1, 0.5, True, "0", None)],
)
def test_anything_else_is_refused_and_the_vote_stands(room, name, answer):
    room.show(name)
    phone = room.phone()
    phone.vote(1 if name == "largest" else "1")
    reply = phone.vote(answer)
    assert reply["refusal"] and reply["mine"] == [1, None]


def test_a_vote_for_the_last_stop_does_not_count_for_the_next(room):
    room.show("largest")
    room.show("largest", key="another")
    assert room.phone().say(key=stop("largest").key, round=1, answer=0)["refusal"]
    assert room.ask()["voters"] == [0, 0]


def test_a_vote_whose_answer_is_out_stays_closed_until_a_new_class(room):
    room.show("largest", "reveal")
    assert room.show("largest")["phase"] == "reveal" and room.phone().vote(1)["refusal"]
    room.ask(new_class=True)
    assert room.show("largest")["phase"] == "ask" and not room.phone().vote(1)["refusal"]


def test_a_waiting_phone_hears_of_the_next_step_but_not_of_a_vote(room):
    room.show("largest")
    phone = room.phone()
    with ThreadPoolExecutor() as thread:
        news = thread.submit(phone.wait_for_news)
        room.phone().vote(0)
        room.show("largest", "discuss")
        assert news.result()["phase"] == "discuss"
    room.show("heads")  # while it was not listening
    assert phone.wait_for_news()["title"] == "heads"


def test_handouts_outlast_their_stop(room):
    room.show("circle", "reveal", handed={"code": "line", "settings": {}})
    room.show("heads")
    assert room.phone().state["handouts"] == [["circle", "line"]]
