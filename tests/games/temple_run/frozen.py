def freeze_time(page):
    """Stop a page's clock and timers, at an instant that even a slow machine has not passed."""
    page.clock.install()
    page.reload()  # Timers that were set before would go on running, and could not be cleared.
    page.locator(".tr-idol[data-mood=ready]").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
