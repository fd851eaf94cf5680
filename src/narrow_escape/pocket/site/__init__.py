"""Building the static site. None of this runs in a browser, but for `sw.js`."""
