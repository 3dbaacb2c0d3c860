"""Describe what the package offers as nested dictionaries, and find what a later version lacks.

`record.py` runs this against a release's own code, so it may use only what the first release had.
"""

import ast
import inspect
import re
from importlib import import_module

from lecture_utils import demos, exercises, practice, your_data
from lecture_utils.delivery import launcher

PUBLIC = ("", ".datasets", ".demos", ".exercises", ".practice", ".stats", ".your_data")
COMMANDS = ("", "work", "--copy-only", "work --copy-only --port 9000", "--no-browser work")


def signature(function):
    parameters, required = {}, []
    for position, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        ways = parameters[name] = {}
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            ways["position"] = position
        if parameter.kind != parameter.POSITIONAL_ONLY:
            ways["keyword"] = True
        if parameter.default is not parameter.empty:
            ways["default"] = re.sub(r" at 0x\w+", "", repr(parameter.default))
        elif parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            required.append(name)
    return {"parameters": parameters, "required": required}


def is_ours(value):
    defined = inspect.isfunction(value) or inspect.isclass(value)
    return defined and value.__module__.startswith("lecture_utils")


def members(kind):
    """A class's public attributes, with the signature of each method that we wrote."""
    names = {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}
    found = {name: getattr(kind, name, None) for name in names if not name.startswith("_")}
    return {name: signature(value) if is_ours(value) else {} for name, value in found.items()}


def describe_names(module_name, names):
    module, described = import_module(module_name), {}
    for name in filter(lambda name: hasattr(module, name), names):
        value = getattr(module, name)
        described[name] = signature(value) if is_ours(value) else {}
        if is_ours(value) and inspect.isclass(value):
            described[name]["members"] = members(value)
    return described


def public_names(module_name):
    """Its `__all__`, or else all that it defines without an underscore."""
    module = import_module(module_name)
    if hasattr(module, "__all__"):
        return module.__all__
    defined = set()
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.add(node.name)
        elif isinstance(node, ast.Assign):
            defined |= {n.id for n in ast.walk(node.targets[0]) if isinstance(n, ast.Name)}
    return sorted(name for name in defined if not name.startswith("_"))


def describe_control(control):
    if control.kind != "slider":
        return {"values": {str(value): {} for value in control.values}}
    low, high = control.values[0], control.values[-1]
    return {"lowest": low, "highest": high, "fractions": isinstance(low, float)}


def telling_settings(demo):
    """Enough settings to meet every readout, whose names may follow a choice."""
    settings = [{}, *(demo.presets[prediction.preset] for prediction in demo.predictions)]
    for name, control in demo.controls.items():
        if control.kind == "choice":
            settings += [{name: value} for value in control.values if value != control.default]
    return [dict(values) for values in settings]


def describe_demo(name, settings):
    demo = getattr(demos, name)
    return {
        "controls": {name: describe_control(control) for name, control in demo.controls.items()},
        "formulas": {name: {} for name, twin in demo.stage_parameters.items() if is_ours(twin)},
        "asked": {prediction.preset: {} for prediction in demo.predictions},
        "settings": settings,
        "readouts": {
            str(position): {readout: {} for readout in demo.render(**values).readout}
            for position, values in enumerate(settings)
        },
    }


def describe_results():
    """The objects that public functions hand back."""
    exercise = members(type(exercises.bus_waits))
    return {
        "exercise": {name: exercise[name] for name in ("check", "hint", "solution", "question")},
        "verdict": members(type(exercises.bus_waits.check(...))),
        "fit": members(type(your_data.fit_ols(your_data.example(), "progression", ["bmi"]))),
    }


def describe_drills(topics):
    return {topic: practice.problem(topic, 0).name for topic in topics}


def describe_commands():
    parsed = {line: launcher.parse(line.split()) for line in COMMANDS}
    return {line: [folder.name, only, rest] for line, (folder, only, rest, *_) in parsed.items()}


def breaks(released, now, path=""):
    """Yield each way in which code written against `released` could fail on `now`."""
    key = path.rpartition("/")[2]
    if isinstance(released, dict):
        for name, value in released.items():
            if name in now:
                yield from breaks(value, now[name], f"{path}/{name}")
            else:
                yield f"{path}/{name} is gone"
    elif not _STILL_SERVES.get(key, lambda old, new: old == new)(released, now):
        yield f"{path} was {released!r} and is {now!r}"


_STILL_SERVES = {
    "required": lambda old, new: set(new) <= set(old),
    "lowest": lambda old, new: new <= old,
    "highest": lambda old, new: new >= old,
    "fractions": lambda old, new: new or not old,
}
