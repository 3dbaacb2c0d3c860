"""Closed rounds of votes, as page/tally.js draws them."""

from collections import Counter
from statistics import median
from typing import Any

from ..kit.text import format_value

_STEPS = 20  # a scale has a bar at each end and at every twentieth between


def tally(showing: dict[str, Any], rounds: list[list[float]]) -> dict[str, Any]:
    """The first round while it is discussed. At the reveal, both, with the truth."""
    answer, options = showing.get("answer"), showing["options"]
    if not (answer and rounds[1]):
        rounds = rounds[:1]
    if options:
        drawn = {"options": options, "rounds": [_choices(len(options), votes) for votes in rounds]}
    else:
        low, high = showing["scale"]
        ticks = [format_value(low + (high - low) * quarter / 4) for quarter in range(5)]
        drawn = {"ticks": ticks, "rounds": [_numbers(low, high, votes) for votes in rounds]}
    if not answer:
        return drawn
    truth, every = answer["truth"], [vote for votes in rounds for vote in votes]
    if options:
        at, wrong = options.index(truth), _wrong_choice([options[int(v)] for v in every], answer)
    else:
        at, wrong = (
            (truth - low) / (high - low),
            _wrong_number(every, answer, (high - low) / _STEPS),
        )
    truth = {"at": at, "text": format_value(truth)}
    return drawn | {"truth": truth, "reason": answer["reason"], "wrong": wrong}


def _choices(count: int, votes: list[float]) -> dict[str, Any]:
    return {"voters": len(votes), "counts": [votes.count(option) for option in range(count)]}


def _numbers(low: float, high: float, votes: list[float]) -> dict[str, Any]:
    bars = [round(_STEPS * (vote - low) / (high - low)) for vote in votes]
    middle = format_value(median(votes)) if votes else None
    return _choices(_STEPS + 1, list(bars)) | {"median": middle}


def _wrong_choice(chosen: list[str], answer: dict[str, Any]) -> dict[str, str] | None:
    wrong = Counter(option for option in chosen if option != answer["truth"])
    if not wrong:
        return None
    ((option, _),) = wrong.most_common(1)
    return {"text": option, "reply": dict(answer["replies"]).get(option, "")}


def _wrong_number(votes: list[float], answer: dict[str, Any], step: float) -> dict[str, str] | None:
    """Guesses are grouped by the known slip that they fit, or else by their bar.

    One that fits no slip and lies within a step of the truth is not called wrong.
    """
    groups: dict[str | int, list[float]] = {}
    for vote in votes:
        slips = [reply for (low, high), reply in answer["replies"] if low <= vote <= high]
        if slips or abs(vote - answer["truth"]) > step * 1.000001:
            groups.setdefault(slips[0] if slips else round(vote / step), []).append(vote)
    if not groups:
        return None
    reply, group = max(groups.items(), key=lambda item: len(item[1]))
    typical = sorted(group)[len(group) // 2]
    if not isinstance(reply, str):
        reply = f"That is too {'low' if typical < answer['truth'] else 'high'}."
    return {"text": "about " * (len(set(group)) > 1) + format_value(typical), "reply": reply}
