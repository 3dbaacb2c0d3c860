"""What axe-core finds wrong with a page, or with the part of it that a selector names."""

from axe_playwright_python.sync_playwright import Axe

OUTPUTS = ".jp-OutputArea-output"


def violations(page, context=None):
    found = Axe().run(page, context=context).response["violations"]
    return [
        (rule["id"], [(node["html"][:200], node["failureSummary"]) for node in rule["nodes"]])
        for rule in found
    ]
