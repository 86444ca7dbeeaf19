import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.editor import PRACTICE, press
from tests.support.progress import (
    FILL_STORAGE,
    erase_progress,
    exported,
    import_file,
    store,
    stored,
)

# Never edit these files: they stand for what readers have already exported.
VERSION_1 = Path(__file__).with_name("progress-version-1.json")
VERSION_2 = Path(__file__).with_name("progress-version-2.json")
SAVED = json.loads(VERSION_1.read_text(encoding="utf-8"))
SAVED_2 = json.loads(VERSION_2.read_text(encoding="utf-8"))


def answer_wrongly(page):
    question = page.locator("course-quiz[data-kind=one]").first
    key = question.locator("li[data-key]:not([data-right])").first.get_attribute("data-key")
    question.locator(f"input[value='{key}']").check()
    question.get_by_role("button", name="Check").click()
    expect(question).to_have_attribute("data-state", "wrong")
    return question.get_attribute("data-id")


def test_a_reader_finishes_a_chapter_and_comes_back(page):
    page.goto("basics/the-sigmoid/")
    wrong = answer_wrongly(page)
    page.get_by_role("button", name="Mark as finished").click()
    marked = page.locator(".md-nav--primary a:has(.finished-mark)")
    expect(marked).to_have_count(1)
    expect(marked).to_contain_text("sigmoid")

    page.goto("progress/")
    retry = page.locator("course-retry li:visible a")
    expect(retry).to_have_count(1)
    retry.click()
    expect(page.locator(f"#quiz-{wrong}")).to_be_in_viewport()

    page.goto("./")
    page.get_by_role("link", name="Continue where you left off").click()
    page.wait_for_url("**/basics/features-to-probability/")


def test_leaving_by_the_menu_and_coming_back_gives_one_response_to_each_action(page):
    page.goto("basics/the-sigmoid/")
    page.wait_for_load_state("networkidle")
    page.evaluate("window.sameDocument = true")
    for name in ("counting-mistakes", "the-sigmoid") * 2:
        page.locator(f".md-nav--primary a[href$='{name}/']").click()
        expect(page.locator("course-chapter-end")).to_have_attribute("data-id", f"basics/{name}")
    assert page.evaluate("window.sameDocument")
    expect(page.locator(".katex-html").first).to_be_visible()
    answer_wrongly(page)
    expect(page.locator(".quiz-note")).to_have_count(1)
    page.get_by_role("button", name="Mark as finished").click()
    assert {id_: each["finished"] for id_, each in stored(page)["pages"].items()} == {
        "basics/the-sigmoid": True
    }


@pytest.mark.parametrize("source", ["storage", "file"])
def test_version_1_opens_whole(page, source):
    page.goto("progress/")
    if source == "file":
        content = b"\xef\xbb\xbf" + VERSION_1.read_bytes()
        expect(import_file(page, content)).to_contain_text("Imported")
    else:
        store(page, json.dumps(SAVED))
        page.reload()
    now = json.loads(exported(page))
    assert (now["version"], now["lastPage"]) == (2, SAVED["lastPage"])
    for kind in ("pages", "exercises", "answers", "drafts"):
        for id_, record in SAVED[kind].items():
            assert record.items() <= now[kind][id_].items()
    expect(page.locator("course-drafts code")).to_have_text("print('<b>düşük</b>')")
    expect(page.locator("course-drafts summary")).not_to_contain_text("guide-share")
    page.goto("contributing/quizzes/")
    expect(page.locator("#quiz-guide-blank input")).to_have_value("threshold")
    page.goto(PRACTICE)
    box = page.locator("#exercise-guide-share-positive")
    expect(box.get_by_role("textbox")).to_have_text("print('<b>düşük</b>')")
    expect(box.locator(".exercise-solved")).to_be_visible()


def test_version_2_opens_whole_and_importing_it_twice_changes_nothing(page):
    page.goto("progress/")
    for _ in range(2):
        expect(import_file(page, VERSION_2.read_bytes())).to_contain_text("Imported")
        assert json.loads(exported(page)) == SAVED_2
        page.reload()
    expect(page.locator("course-drafts summary")).to_have_text(
        ["Practice: the exercise “<b>Share</b>”"]
    )


def test_reset_can_be_undone_and_an_export_from_before_it_still_imports(page):
    page.goto("progress/")
    store(page, json.dumps(SAVED_2))
    erase_progress(page)
    press(page, "Undo")
    assert {**stored(page), "resetAt": 0} == SAVED_2
    erase_progress(page)
    expect(import_file(page, VERSION_2.read_bytes())).to_contain_text("Imported")
    assert {**stored(page), "resetAt": 0} == SAVED_2


def test_a_file_from_a_browser_that_was_reset_erases_nothing(page):
    page.goto("progress/")
    erase_progress(page)
    empty = exported(page)
    store(page, json.dumps(SAVED_2))
    expect(import_file(page, empty.encode())).to_contain_text("Imported")
    assert stored(page) == SAVED_2


def test_continue_follows_work_and_reading_but_not_a_glance(page):
    def assert_continues_at(chapter):
        page.goto("./")
        link = page.get_by_role("link", name="Continue where you left off")
        expect(link).to_have_attribute("href", f"{page.url}basics/{chapter}/")

    page.clock.install()
    page.goto("basics/the-sigmoid/")
    answer_wrongly(page)
    page.goto("basics/counting-mistakes/")
    page.clock.run_for(10_000)
    assert_continues_at("the-sigmoid")
    page.goto("basics/counting-mistakes/")
    page.clock.run_for(61_000)
    assert_continues_at("counting-mistakes")
    other = page.context.new_page()
    other.goto("progress/")
    erase_progress(other)
    expect(page.get_by_role("link", name="Continue where you left off")).to_have_count(0)
    expect(page.locator("course-continue a")).to_be_visible()


@pytest.mark.parametrize(("agrees", "said"), [("true", "browser agreed"), ("false", "Safari")])
def test_persistent_storage_is_asked_for_with_the_first_work(page, agrees, said):
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = 1, {agrees})")
    page.goto("basics/the-sigmoid/")
    assert not page.evaluate("window.asked")
    answer_wrongly(page)
    assert page.evaluate("window.asked")
    page.goto("progress/")
    expect(page.locator("course-transfer")).to_contain_text(said)


def test_import_keeps_what_the_file_does_not_mention_and_reset_asks_first(page):
    page.goto("basics/counting-mistakes/")
    wrong = answer_wrongly(page)
    page.goto("progress/")
    expect(import_file(page, VERSION_1.read_bytes())).to_contain_text("Imported")
    page.get_by_role("button", name="Reset").click()  # Playwright dismisses the question.
    assert set(stored(page)["answers"]) == {wrong, "guide-blank"}
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Reset").click()
    assert stored(page)["answers"] == stored(page)["drafts"] == {}


def test_a_bad_import_is_refused_with_its_cause_and_changes_nothing(page, tmp_path):
    def changed(**fields):
        return json.dumps({**SAVED, **fields}).encode()

    page.goto("progress/")
    expect(import_file(page, VERSION_1.read_bytes())).to_contain_text("Imported")
    before = stored(page)
    undated = {**SAVED_2, "reviews": {"a": {"card": {"due": "soon"}, "at": 1}}}
    for content, cause in [
        (VERSION_1.read_bytes()[:-20], "not valid JSON"),
        (b"[1]", "not a progress file"),
        (changed(version=3), "version 3"),
        (json.dumps(undated).encode(), '"a" has no valid "card"'),
        (changed(answers={"<b>a": {"response": "x", "right": True}}), '"<b>a" has no valid "resp'),
        (changed(pages=None), '"pages" are missing'),
        (b" " * 20_000_001, "over 20 MB"),
        (changed(drafts={"a": {"code": "x" * 6_000_000, "page": ""}}), "no room"),
    ]:
        (path := tmp_path / "mine.json").write_bytes(content)
        status = import_file(page, path)
        expect(status).to_contain_text(cause)
        expect(status).to_contain_text("Nothing has changed")
        assert stored(page) == before


def test_two_tabs_keep_each_others_progress(new_context):
    context = new_context()
    one, other = context.new_page(), context.new_page()
    one.goto("basics/the-sigmoid/")
    other.goto("basics/counting-mistakes/")
    for tab in (one, other):
        tab.get_by_role("button", name="Mark as finished").click()
    for tab in (one, other):
        expect(tab.locator(".finished-mark")).to_have_count(2)


@pytest.mark.parametrize(
    "hindrance",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        FILL_STORAGE,
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_page_works_and_says_so(page, hindrance):
    page.add_init_script(hindrance)
    page.goto("basics/the-sigmoid/")
    answer_wrongly(page)
    expect(page.locator(".storage-notice")).to_contain_text("cannot be saved")
    page.get_by_role("button", name="Dismiss").click()
    page.get_by_role("button", name="Mark as finished").click()
    expect(page.locator(".finished-mark")).to_have_count(1)
    page.get_by_title("Switch to the dark palette").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_progress_from_a_later_release_is_never_overwritten(page):
    later = json.dumps({**SAVED, "version": 3})
    page.goto("progress/")
    store(page, later)
    page.goto("basics/the-sigmoid/")
    answer_wrongly(page)
    expect(page.locator(".storage-notice")).to_contain_text("version 3")
    page.goto("progress/")
    assert exported(page) == later
    expect(import_file(page, VERSION_2.read_bytes())).to_contain_text("Nothing has changed")
    assert exported(page) == later
    erase_progress(page)
    press(page, "Undo")
    assert exported(page) == later
