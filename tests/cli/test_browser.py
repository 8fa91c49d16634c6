"""The page of `annotate`, in Chromium."""

import shutil

import pytest

NOVEL = (
    "CHAPTER I.\n\nShe looked the word up in a dictionary.\n\n"
    + f"{'Plain words stand here. ' * 40}\n\n" * 10
    + f"Chapter Two\n\nTom spilled the beans about the secret party. {'x' * 150}\n"
)


@pytest.fixture(scope="module")
def browser(needs):
    needs("playwright", program="chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, command, tmp_path):
    """On a phone."""
    command.output("annotate", "--format=html", "-o", tmp_path / "novel.html", input=NOVEL)
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        page, errors, requests = context.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "novel.html").as_uri())
        yield page
        assert (errors, requests) == ([], [(tmp_path / "novel.html").as_uri()])


def meaning(page):
    return page.locator(".meaning").inner_text()


def test_a_tap_shows_the_meaning(page, command):
    gloss = command.records(input=NOVEL)[-1]["mwes"][0]["gloss"]
    page.get_by_text("spilled the beans").tap()
    assert meaning(page).startswith(f"spill the beans {gloss}")
    box = page.locator(".meaning").bounding_box()
    assert box["y"] + box["height"] <= 640
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("heading", name="Chapter Two").tap()
    assert meaning(page) == ""


def test_the_keyboard_stops_once_at_each_expression(page):
    seen = []
    for key in ["Tab"] * 4 + ["Escape"]:
        page.keyboard.press(key)
        seen.append(meaning(page).partition(" ")[0])
    assert seen == ["", "", "look", "spill", ""]


def test_chapters(page):
    page.get_by_text("Chapters").tap()
    assert page.get_by_role("link").all_inner_texts() == ["CHAPTER I.", "Chapter Two"]
    page.get_by_role("link", name="Chapter Two").tap()
    assert 0 < page.get_by_role("heading", name="Chapter Two").bounding_box()["y"] < 640
    assert page.get_by_role("link").count() == 0


def test_the_filter(page, command):
    marked = page.locator("p mark:not(.off)")
    page.get_by_text("Filter").tap()
    page.get_by_role("checkbox", name="phrasal verb").uncheck()
    assert marked.all_inner_texts() == ["spilled the beans"]
    page.get_by_role("checkbox", name="phrasal verb").check()
    assert marked.count() == 3
    level = command.rows("annotate", input=NOVEL)[-1]["level"]
    page.get_by_role("checkbox", name=level).uncheck()
    assert "spilled the beans" not in marked.all_inner_texts()
