"""The editor of an example: what loads when, the keyboard, drafts and looks."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.browser import PHONE
from tests.support.editor import (
    EXAMPLES,
    PRACTICE,
    check,
    code_in,
    example,
    exercise,
    open_editor,
    press,
    run,
    start_at,
    visit,
    write,
)
from tests.support.server import serving
from tests.support.small_site import SmallSite, fence

HEAVY = re.compile(r"/python/|/in_browser/|workbench")


def test_neither_python_nor_the_editor_loads_before_intent(page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    for address in (PRACTICE, EXAMPLES):
        page.goto(address, wait_until="networkidle")
    press(example(page), "Copy")
    assert not list(filter(HEAVY.search, asked))
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        open_editor(example(page))
    assert not any("numpy" in address for address in asked)


def test_an_example_can_be_edited_run_and_reset_by_keyboard_alone(page):
    page.goto(EXAMPLES)
    box = example(page, "threshold = 0.3")
    built, own = box.locator(".example-output:not(.run-output)"), box.get_by_label("Your run")
    box.get_by_role("button", name="Edit and run").press("Enter")
    expect(box.get_by_role("textbox")).to_be_focused()
    page.keyboard.press("Tab")
    expect(box.get_by_role("button", name="Run", exact=True)).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("if p:")
    expect(box.locator(".tok-keyword")).to_have_text("if")
    page.keyboard.type("\nprint(p + 1)")  # n, p, f and / are the theme's shortcuts too.
    assert code_in(box).endswith("if p:\n    print(p + 1)")
    page.keyboard.press("Tab")
    assert code_in(box).endswith("if p:\n        print(p + 1)")
    page.keyboard.press("Control+Enter")
    expect(own).to_have_text("True\n1.42\n")
    expect(built).to_be_hidden()
    for key in ("Escape", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(built).to_be_visible()
    expect(own).to_be_hidden()
    assert code_in(box) == box.get_attribute("data-code")
    box.get_by_role("textbox").press("ControlOrMeta+z")
    assert "p + 1" in code_in(box)


def test_a_draft_survives_reload_and_navigation_until_it_is_reset(page):
    page.goto(EXAMPLES)
    box = open_editor(example(page, "threshold = 0.3"))
    write(box, "print('düşük')")
    start_at(page, EXAMPLES)
    expect(box.get_by_role("textbox")).to_have_text("print('düşük')")
    expect(page.locator(".cm-editor")).to_have_count(1)
    page.evaluate("window.sameDocument = true")
    visit(page, PRACTICE)
    expect(exercise(page)).to_be_visible()
    visit(page, EXAMPLES)
    expect(box.get_by_role("textbox")).to_have_text("print('düşük')")
    expect(box.locator(".cm-scroller")).to_have_css("display", "flex")
    assert page.evaluate("window.sameDocument")
    assert run(box) == "düşük\n"
    press(box, "Reset")
    page.reload(wait_until="networkidle")
    expect(page.locator(".cm-editor")).to_have_count(0)


@pytest.mark.usefixtures("no_python")
def test_a_hidden_listing_opens_with_its_editor_and_a_download_has_only_copy(tmp_path, page):
    text = "# Options\n\n" + fence("print('folded')", "fold") + fence("print('tab')", "layout=tabs")
    text += fence('--8<-- "snippets/tool.py"', "download") + 2 * fence("print('twin')")
    site = SmallSite(tmp_path, {"index": text}, {"snippets/tool.py": "print('tool')\n"})
    with serving(site.built().root / "site") as address:
        page.goto(address)
        expect(example(page, "tool").locator(".example-bar button")).to_have_text(["Copy"])
        example(page, "tab").locator("label").last.click()
        open_editor(example(page, "tab"))
        write(open_editor(example(page, "twin")), "first = 1")
        box = open_editor(example(page, "folded"))
        write(box, "mine = 1")
        page.reload()
        expect(page.locator("course-example .cm-content")).to_have_text(["mine = 1", "first = 1"])
        expect(box.get_by_role("textbox")).to_be_visible()
        box.get_by_text("Show the code").click()
        expect(box.locator(".draft-note")).to_be_visible()
        assert code_in(open_editor(box)) == "mine = 1"


@pytest.mark.usefixtures("no_python")
def test_a_failed_download_of_the_editor_can_be_tried_again(page):
    page.goto(EXAMPLES)
    page.route(re.compile("workbench"), lambda route: route.abort(), times=1)
    box = example(page)
    press(box, "Edit and run")
    expect(box.get_by_role("alert")).to_contain_text("Could not download the editor")
    open_editor(box)
    expect(box.get_by_role("alert")).to_have_count(0)


@pytest.mark.sweep
@pytest.mark.parametrize("options", [{"color_scheme": "dark"}, PHONE], ids=["dark", "phone"])
def test_open_editors_are_accessible_and_fit_the_screen(new_context, options):
    page = new_context(**options).new_page()

    def assert_accessible(selector):
        assert violations(page, selector) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.goto(EXAMPLES)
    run(open_editor(example(page, "import pandas")))
    box = open_editor(example(page))
    run(box, "def f(x=None):  # why\n    return ___\nprint('wide ' * 60, 1.5, True)\nf()")
    assert_accessible("course-example:has(.workbench)")
    if options is PHONE:
        expect(box.get_by_role("textbox")).to_have_css("font-size", "16px")
    page.goto(PRACTICE)
    box = open_editor(exercise(page))
    press(box, "Show hint 1 of 2")
    check(box, "def share_positive(labels):\n    return sum(labels)")
    assert_accessible("course-exercise")
    press(box, "Reset")
    box.get_by_text("Earlier versions").click()
    assert_accessible("course-exercise")
