def freeze_time(page):
    """Stop a page's clock and timers, at an instant that even a slow machine has not passed."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
