import re

from playwright.sync_api import expect

from review_support import card, local


def test_a_day_of_new_cards_in_lesson_order_with_their_pictures_math_and_links(tab):
    tab.visit().has_left(due=0, new=4)
    tab.answer("point", "4")
    tab.answer("line", "4")
    front = tab.card.locator(".gp-front")
    expect(front).to_have_text("Across is and up is ordinate.", use_inner_text=True)
    tab.answer("axes", "4")

    expect(tab.card.locator(".katex")).to_be_visible()
    expect(tab.card.locator("img")).to_have_js_property("naturalWidth", 9)
    expect(tab.card.get_by_role("link")).to_have_js_property("href", f"{tab.url}z/first/")
    origin = tab.page.locator(".gp-review-origin").get_by_role("link", name="Second")
    expect(origin).to_have_js_property("href", f"{tab.url}a/second/#card-square")

    tab.answer("square", "3")
    tab.has_left(due=0, new=0, learning=1)
    tab.is_asked("square")
    expect(tab.card.locator('[data-rating="3"] span')).to_have_text("2 days")
    tab.answer("square", "Space")
    tab.sees("You reviewed 4 cards. 1 new card waits for another day.")
    assert [(r["card"], r["cloze"]) for r in tab.stored()] == [
        ("point", 0),
        ("line", 0),
        ("axes", 1),
        ("square", 0),
        ("square", 0),
    ]
    expect(tab.page.locator(".gp-review-forecast li").nth(1)).to_have_text("Wed 1")

    tab.visit(at="2026-03-03 10:00").has_left(due=0, new=1)
    expect(front).to_have_text("Across is abscissa and up is .", use_inner_text=True)
    tab.answer("axes", "4")
    tab.sees("You reviewed 1 card. The next review is tomorrow.")


def test_a_page_left_open_overnight_notices_the_new_day(tab):
    point = tab.page.locator("#card-point")
    for time, wait in [("10:00", "10 min"), ("10:30", "2 days")]:
        tab.visit("z/first/", at=f"2026-03-02 {time}")
        point.get_by_text("Show answer").click()
        point.get_by_role("button", name="Good").click()
        expect(point).to_contain_text(f"Next review in {wait}")
    tab.visit(at="2026-03-04 03:59").has_left(due=0, new=3)
    tab.page.clock.set_fixed_time(local("2026-03-04 04:00"))
    tab.page.clock.fast_forward("01:00")
    tab.has_left(due=1, new=3)


def test_new_cards_stop_at_twenty_a_day_until_more_are_asked_for(tab, publish):
    cards = "".join(card(f"c{number}") for number in range(45))
    tab.url = publish("many", lessons={"index.md": f"# Many\n\n{cards}"})
    tab.read("").visit().has_left(due=0, new=20)
    today = {"at": 0, "day": 20514, "rating": 4, "interval": 11520, "undone": False}
    reviews = [{"id": str(n), "card": f"c{n}", "cloze": 0, **today} for n in range(20)]
    tab.import_(
        {"format": "glprimer-review-history", "version": 1, "primer": "shapes", "reviews": reviews}
    )
    tab.page.get_by_role("button", name="Learn more new cards").click()
    tab.has_left(due=0, new=10)
    tab.is_asked("c20")


def test_keys_grade_only_a_revealed_card_and_undo_goes_back_in_order(tab):
    tab.visit().is_asked("point")
    tab.page.keyboard.press("1")
    tab.answer("point", "2")
    tab.answer("line", "Enter")
    assert [review["rating"] for review in tab.stored()] == [2, 3]
    tab.page.keyboard.press("Control+z")
    tab.is_asked("line")
    tab.page.keyboard.press("u")
    tab.is_asked("point")
    expect(tab.page.get_by_role("button", name="Undo")).to_be_disabled()
    tab.visit().has_left(due=0, new=4)


def test_typing_a_search_grades_nothing_and_finds_questions_only(new_reader, shapes, lessons_read):
    tab = new_reader(shapes, storage_state=lessons_read, search=True)
    tab.visit().is_asked("point")
    tab.page.keyboard.press("Space")
    search = tab.page.get_by_role("textbox", name="Search")
    search.press_sequentially("point u 1")
    expect(search).to_have_value("point u 1")
    results = tab.page.locator(".md-search-result__list")
    expect(results).to_contain_text("What is point?")
    expect(results).not_to_contain_text("pointpoint")
    assert tab.stored() == []


def test_a_lesson_asks_one_new_blank_a_day_by_keyboard_and_undoes(tab):
    cloze = tab.page.locator("#card-axes")
    status = cloze.locator(".gp-review-status > span")
    for day, part in [("02", 1), ("03", 2)]:
        tab.visit("a/second/", at=f"2026-03-{day} 10:00")
        expect(status).to_have_text(f"New · part {part} of 2")
        cloze.get_by_text("Show answer").press("Enter")
        tab.page.keyboard.press("4" if part == 1 else "3")
        expect(status).to_have_text(f"Next review in {'1 day' if part == 1 else '10 min'}")
        expect(cloze.locator(".gp-review-grade")).to_have_count(0)
    cloze.get_by_role("button", name="Undo").click()
    expect(status).to_have_text("New · part 2 of 2")
    tab.visit("a/second/", at="2026-04-02 10:00")
    expect(status).to_have_text("Due · part 1 of 2")


def test_home_and_navigation_show_progress_across_instant_navigation(tab):
    tab.visit().answer("point", "1")
    tab.visit(at="2026-03-02 10:05").is_asked("point")
    tab.page.evaluate("window.samePage = true")
    nav = tab.page.locator(".md-sidebar--primary")
    nav.get_by_role("link", name="Shapes").last.click()
    tab.sees("1 of 5 cards studied")
    expect(nav.get_by_role("link", name="Review")).to_contain_text("1 due")
    expect(nav.get_by_role("link", name="First").get_by_role("img")).to_have_accessible_name(
        "Read, 1 of 2 cards studied"
    )
    tab.page.get_by_role("link", name="Review 1 due card").click()
    tab.answer("point", "4")
    expect(nav.get_by_role("link", name="Review")).to_have_text("Review")
    # The first visit's key handler is gone, or it would have graded too.
    assert [review["rating"] for review in tab.stored()] == [1, 4]
    assert tab.page.evaluate("window.samePage")


def test_a_lesson_that_cannot_be_fetched_can_be_retried_or_skipped(tab):
    lesson = re.compile("/z/first/")
    tab.page.route(lesson, lambda route: route.abort())
    tab.visit().sees("This card could not be loaded")
    tab.page.get_by_role("button", name="Skip it for now").click()
    tab.has_left(due=0, new=3)
    expect(tab.page.locator(".gp-review-stage:not([aria-busy])")).to_be_visible()
    tab.page.unroute(lesson)
    tab.page.get_by_role("button", name="Try again").click()
    tab.is_asked("line")
