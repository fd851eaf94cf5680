"""Makes the narrator's clips from the catalogues. `docs/narrator.md` explains it."""
