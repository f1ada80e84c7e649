"""The demo, played in a real browser."""

import asyncio
import re
import time

import pytest
from playwright.async_api import TimeoutError as TooSlow
from playwright.async_api import async_playwright, expect

from tests import reading
from tests.browser import chromium
from tests.standin.process import COMMAND, environment

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(chromium() is None, reason="No Chromium or Chrome on PATH"),
]


async def press_next(page):
    """One press of a plain player, if the page offers one."""
    buttons = page.locator("#channel-message-list button:enabled")
    labels = [text.strip("📣 \n") for text in await buttons.all_inner_texts()]
    label = reading.next_press([{"type": 2, "label": each} for each in labels])
    try:
        if label:
            await buttons.filter(has_text=label).last.click(timeout=2000)
    except TooSlow:  # redrawn in between
        return


async def click_while_the_computers_move(page, messages):
    """The click is held up on its way, until the hand has been redrawn with other buttons."""
    while "Your turn" in await messages.inner_text():
        await press_next(page)
        await asyncio.sleep(0.3)

    async def hold(route):
        await expect(messages).to_contain_text("Your turn", timeout=15_000)
        await route.continue_()

    await page.route("**/action", hold, times=1)
    await messages.get_by_role("button", name="Rules").click()
    await messages.get_by_role("button", name="Back to my cards").click(timeout=15_000)


async def test_a_solo_round_is_played_with_no_manual_refresh_and_a_table_is_a_tap_away(tmp_path):
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "demo", "--no-browser", env=environment(tmp_path), stdout=asyncio.subprocess.PIPE
    )
    try:
        announced = await asyncio.wait_for(process.stdout.readline(), 60)
        [url] = re.findall(r"http://127\.0\.0\.1:\S+", announced.decode())
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium())
            page = await browser.new_page(viewport={"width": 390, "height": 844})
            await page.goto(url)
            messages = page.locator("#channel-message-list")
            await expect(messages).to_contain_text("Solo, easy", timeout=15_000)
            face = messages.locator("button img").first
            await expect(face).to_have_js_property("naturalWidth", 128, timeout=30_000)

            await click_while_the_computers_move(page, messages)
            give_up = time.monotonic() + 300
            while "Play again" not in await messages.inner_text():
                assert time.monotonic() < give_up, await messages.inner_text()
                await press_next(page)
                await asyncio.sleep(0.3)

            await messages.get_by_role("button", name="Open a table").click()
            await messages.get_by_role("button", name="Host options").click()
            # More clicks than a second allows, and simulated time does not pass between them.
            for label, seats in [
                ("+ Easy", 4),
                ("Remove a computer", 3),
            ] * 6:
                await messages.get_by_role("button", name=label).click()
                await expect(messages).to_contain_text(f"{seats} of 10", timeout=15_000)

            composer = page.locator("#channel-composer-input")
            await composer.press_sequentially("/leaderboard")
            await page.get_by_role("option", name="/leaderboard").click()
            await page.get_by_role("button", name="Send").click()
            await expect(messages).to_contain_text("Season 1 standings", timeout=15_000)

            await messages.get_by_role("button", name="Start").first.click()
            await expect(messages).to_contain_text("Your 5 cards", timeout=15_000)
            await browser.close()
    finally:
        process.terminate()
        await asyncio.wait_for(process.wait(), 30)
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == [], "its database is thrown away"
