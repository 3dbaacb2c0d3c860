"""A whole class: the real command, a lecturer in JupyterLab, and three phones."""

import re
from contextlib import ExitStack

import psutil
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.lab import LAUNCHER, Lab, launch
from tests.browser.test_in_class import choose_run_all, write_class

COMMAND = LAUNCHER, "--room", "--room-address=127.0.0.1:0"


def room_process(folder):
    ours = psutil.Process().children(recursive=True)
    (found,) = [p for p in ours if {"lecture_utils.room", str(folder)} <= set(p.cmdline())]
    return found


def join(browser, address, fetched):
    size = {"width": 390, "height": 780}
    page = browser.new_page(viewport=size, has_touch=True, is_mobile=True, device_scale_factor=2)
    page.set_default_timeout(60_000)
    page.on("request", lambda request: fetched.append(request.url))
    page.on("pageerror", lambda error: fetched.append(str(error)))
    page.goto(address)
    return page


def guess(phone, typed):
    phone.get_by_role("textbox").fill(typed)
    phone.get_by_role("button", name="Vote").tap()


def drag_by_touch(phone, handle, across):
    handle.scroll_into_view_if_needed()
    box, touch = handle.bounding_box(), phone.context.new_cdp_session(phone)
    for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        point = {"x": box["x"] + 20 + share * across, "y": box["y"] + 20}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_class(browser, tmp_path):
    with launch(tmp_path, COMMAND) as server, ExitStack() as stack:
        address = re.search(r"join at (\S+)", (tmp_path / "server.log").read_text("utf-8"))[1]
        lab = Lab(browser, server, 1280, 720)
        stack.callback(lab.close)
        lab.open(write_class(server, "class.ipynb", "gaussian", "metrics", "chord_test")).run_all()
        deck, press, fetched = lab.page.locator(".sr-deck"), lab.page.keyboard.press, []
        count, tally = deck.locator(".sr-count"), deck.locator(".sr-tally")
        expect(lab.page.locator(".sr-projected")).to_have_count(3)
        lab.page.get_by_role("button", name="Present", exact=True).click()
        expect(deck.get_by_role("heading")).to_have_text(address[7:-1])
        ann, bob = [stack.enter_context(join(browser, address, fetched)) for _ in range(2)]
        expect(deck).to_contain_text("2 joined")
        expect(ann.get_by_text("You are in")).to_be_visible()

        # A number. One phone mistypes, one reloads, and one comes late and loses the Wi-Fi.
        press("PageDown")
        guess(ann, "7")
        expect(ann.locator("#receipt")).to_have_text("Give a number from 0 to 1.")
        guess(ann, "0,68")
        guess(bob, "0.1")
        expect(bob.locator("#receipt")).to_have_text("✓ Your vote is in: 0.1.")
        bob.reload()
        expect(bob.get_by_role("textbox")).to_have_value("0.1")
        guess(bob, "2/3")
        cem = stack.enter_context(join(browser, address, fetched))
        expect(count).to_have_text("2 of 3 voted")
        cem.context.set_offline(True)
        expect(cem.get_by_text("Reconnecting")).to_be_visible()
        guess(cem, "0.4")
        cem.context.set_offline(False)
        cem.get_by_role("button", name="lost").tap()
        expect(count).to_have_text("3 of 3 voted")
        expect(deck.locator(".sr-lost")).to_have_text("1 lost")
        expect(tally).to_have_count(0)
        assert violations(ann) == []

        press("PageDown")
        expect(tally).to_contain_text("First vote: 3 voters, median 0.6667")
        expect(ann.get_by_role("textbox")).to_have_count(0)
        press("PageDown")
        guess(ann, "0.38")
        expect(ann.locator("#receipt")).to_contain_text("is in: 0.38")

        # The room dies, and then the kernel.
        room_process(server.folder).kill()
        guess(bob, "0.35")
        expect(count).to_have_text("Again: 2 of 3 voted")
        lab.kernel("restartKernel()")
        expect(deck.locator(".sr-silent")).to_be_visible()
        lab.wait_for_kernel()
        choose_run_all(lab.page)
        expect(count).to_have_text("Again: 2 of 3 voted")
        assert "0.3829" not in ann.content() and not any("/demos/" in url for url in fetched)

        press("PageDown")
        for words in ("First vote: 3", "Second vote: 2", "The answer: 0.3829", "That is μ ± σ"):
            expect(tally).to_contain_text(words)
        expect(ann.locator("#receipt")).to_have_text("You said 0.68, then 0.38.")
        expect(ann.locator("figcaption")).to_contain_text("0.3829")
        assert violations(ann) == [] and violations(lab.page, ".sr-deck") == []
        assert ann.evaluate("document.documentElement.scrollWidth") == 390
        before = ann.locator("figcaption").text_content()
        drag_by_touch(ann, ann.locator(".sr-handle").first, 40)
        expect(ann.locator("figcaption")).not_to_have_text(before)

        press("PageDown")
        deck.get_by_role("button", name="Standard normal").click()
        expect(deck.locator("figcaption")).to_contain_text("0.6827")
        press("h")
        expect(bob.locator("figcaption")).to_contain_text("0.6827")
        expect(bob.locator("#handed code")).to_have_text(deck.locator(".sr-handed").text_content())

        # A choice, with the second round skipped.
        press("PageDown")
        for phone, option in [(ann, "A lot"), (ann, "Not at all"), (bob, "A lot"), (cem, "A lot")]:
            phone.get_by_role("button", name=option).tap()
            expect(phone.get_by_role("button", name=option, pressed=True)).to_be_visible()
        expect(count).to_have_text("3 of 3 voted")
        assert violations(ann) == []
        press("a")
        expect(tally).to_contain_text("Commonest wrong answer: A lot. That is what the least")
        expect(cem.locator("canvas")).to_be_visible()
        assert violations(cem) == []
        (totals,) = server.folder.glob("votes-*.csv")
        assert "1,A lot,2,Not at all" in totals.read_text("utf-8")
        assert all(url.startswith(address) for url in fetched), fetched

        # A room that hangs does not hold up the class.
        room = room_process(server.folder)
        room.suspend()
        try:
            expect(count).to_have_text("The room is not answering")
            for _ in range(3):
                press("PageDown")
            expect(deck.locator("figcaption")).to_contain_text("not strictly convex")
        finally:
            room.resume()
        expect(ann.locator("#tally")).to_contain_text("The answer: not strictly convex")
        started = [room, *room.children()]
    assert psutil.wait_procs(started, 60)[1] == []
