import csv
import json
import time
from contextlib import closing

import pytest

from lecture_utils import demos
from lecture_utils.room import class_state as hall
from lecture_utils.room import limits
from lecture_utils.room.ballots import Ballots
from lecture_utils.room.tally import tally
from tests.room.client import question, showing, until

PREDICTIONS = [(n, p) for n in demos.__all__ for p in getattr(demos, n).predictions]


def totals(folder):
    (file,) = folder.glob("*.csv")
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return [[stop, *rest] for stop, _, *rest in csv.reader(stream)]


def test_two_rounds_from_question_to_totals(room):
    ann, bob, cem = phones = [room.phone() for _ in range(3)]
    assert ann.state["phase"] == "wait"
    room.show("metrics")
    for phone, option in [(ann, 2), (ann, 1), (bob, 1), (cem, 0)]:
        assert phone.vote(option)["mine"] == [option, None]
    cem.vote(True, 0)
    report = room.ask()
    assert (report["voters"], report["lost"], report["tally"]) == ([3, 0], 1, None)

    assert room.show("metrics", "discuss")["tally"]["rounds"] == [
        {"voters": 3, "counts": [1, 2, 0]}
    ]
    assert "closed" in ann.vote(0)["refusal"] and "closed" in ann.vote(0, 2)["refusal"]
    assert room.show("metrics", "again")["tally"] is None
    assert "closed" in ann.vote(0)["refusal"]
    for phone in (ann, cem):
        phone.vote(0, 2)
    before = json.dumps([phone.heard for phone in phones])
    assert not any(word in before for word in ("truth", "counts", "slope of", "demo"))

    shown = room.show("metrics", "reveal")["tally"]
    assert [each["counts"] for each in shown["rounds"]] == [[1, 2, 0], [2, 0, 0]]
    assert shown["truth"] == {"at": 0, "text": "Not at all"}
    assert shown["wrong"]["text"] == "A little" and "does not grow" in shown["wrong"]["reply"]
    assert ann.say()["mine"] == [1, 0] and ann.state["tally"] == shown
    assert [row[1:4] for row in totals(room.folder)] == [
        ["round", "answer", "votes"],
        *(["1", *pair] for pair in [("Not at all", "1"), ("A little", "2"), ("A lot", "0")]),
        *(["2", *pair] for pair in [("Not at all", "2"), ("A little", "0"), ("A lot", "0")]),
        ["", "I'm lost", "1"],
    ]
    assert room.show("clt")["lost"] == 0 and ann.say()["mine"] == [None, None]


@pytest.mark.parametrize("typed", ["0.25", " .25 ", "0,25", "1/4", "25%", "2.5e-1"])
def test_a_number_is_read_as_people_type_it(room, typed):
    room.show("bayes_test")
    assert room.phone().vote(typed)["mine"][0] == pytest.approx(0.25)


@pytest.mark.parametrize(
    ("demo", "answer"),
    [("bayes_test", a) for a in ("", "2", "nan", "=1+A1", "<b>1</b>", "0" * 25, "\ud800", [1])]
    + [("metrics", a) for a in (3, -1, 0.5, True, "0", None)],
)
def test_anything_else_is_refused_and_the_vote_stands(room, demo, answer):
    room.show(demo)
    phone = room.phone()
    phone.vote(1 if demo == "metrics" else "1")
    reply = phone.vote(answer)
    assert reply["refusal"] and reply["mine"] == [1, None]


def test_a_vote_for_the_last_question_does_not_count_for_the_next(room):
    room.show("metrics")
    phone = room.phone()
    old = phone.own["key"]
    room.show("chord_test")
    assert phone.say(key=old, round=1, answer=0)["refusal"] and room.ask()["voters"] == [0, 0]


def test_acknowledged_votes_survive_the_room_and_a_phone_keeps_one(room):
    room.show("covariance", title="=title")
    phone = room.phone()
    phone.vote("−0.3")
    room.process.kill()
    assert phone.is_cut_off()
    assert until(room.ask)["voters"] == [1, 0]
    again = room.phone(phone.name)
    assert again.state["phase"] == "ask" and again.own["mine"] == [-0.3, None]
    again.vote("-0.6")
    assert room.show("metrics")["voters"] == [0, 0]
    assert totals(room.folder)[1:] == [["'=title", "1", "-0.6", "1", ""]]
    assert not any(phone.name.encode() in f.read_bytes() for f in room.folder.glob(".room/*"))


class NoFrames:
    def turn_to(self, *_, **__):
        pass


@pytest.fixture
def bare_hall(tmp_path):
    with closing(Ballots(tmp_path / "votes")) as ballots:
        made = hall.Hall(ballots, NoFrames(), tmp_path)
        made.show(showing("metrics", "ask"))
        made.vote("a", question("metrics")[0]["key"], 1, 0)
        yield made


def test_next_weeks_class_starts_empty_and_keeps_the_old_totals(bare_hall, tmp_path, monkeypatch):
    later = time.time() + 4 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    bare_hall.show(showing("metrics", "ask"))
    assert bare_hall.report()["voters"] == [0, 0] and totals(tmp_path)[1][3] == "1"
    bare_hall.vote("a", question("metrics")[0]["key"], 1, 1)
    bare_hall.close()
    assert len(list(tmp_path.glob("*.csv"))) == 2


def test_a_full_round_takes_changes_but_no_newcomer(bare_hall, monkeypatch):
    monkeypatch.setattr(limits, "VOTERS", 1)
    key = question("metrics")[0]["key"]
    bare_hall.vote("a", key, 1, 2)
    with pytest.raises(hall.Refused, match="takes no more"):
        bare_hall.vote("b", key, 1, 2)


@pytest.mark.parametrize(
    ("votes", "text", "reply"),
    [
        ([0.999, 0.99, 0.9, 0.5, 0.5, 0.5, 0.5, 0.001], "about 0.99", "P(positive | ill)"),
        ([0.3, 0.3, 0.999], "0.3", "too low"),
        ([0.45, 0.5, 0.55], None, None),
    ],
)
def test_the_commonest_wrong_number(votes, text, reply):
    drawn = tally(showing("bayes_test", "reveal"), [votes, []])
    assert sum(drawn["rounds"][0]["counts"]) == len(votes) and len(drawn["rounds"]) == 1
    assert drawn["truth"]["at"] == pytest.approx(0.5)
    assert drawn["wrong"] is None if text is None else drawn["wrong"]["text"] == text
    assert text is None or reply in drawn["wrong"]["reply"]
