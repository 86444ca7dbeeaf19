"""A reader's stored progress, and the buttons of the progress page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.editor import press

KEY = "classification-by-example"
FILL_STORAGE = (
    "for (let n = 1 << 23; n; n >>= 1) try { localStorage.setItem(n, 'x'.repeat(n)) } catch {}"
)


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key) ?? 'null'", KEY))


def store(page, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def import_file(page, content):
    """`content` is bytes or a path. Playwright takes seconds over a few megabytes of bytes."""
    upload = content
    if isinstance(content, bytes):
        upload = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
    page.locator("course-transfer input").set_input_files(upload)
    return page.locator("course-transfer").get_by_role("status")


def exported(page, button="Export"):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path()).read_text(encoding="utf-8")


def erase_progress(page):
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Reset")
    expect(page.locator("course-transfer").get_by_role("status")).to_contain_text("was erased")
