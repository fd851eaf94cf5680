# A tag such as v1.0 publishes the double-click programs. A run by hand only builds and checks them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An artifact would lose links and the right to run, so macOS and Linux pack theirs first.
        include:
          - runner: windows-latest
            file: Narrow-Escape-Windows.exe
            pack: cp "dist/Narrow Escape.exe" "$FILE"
          - runner: macos-latest
            file: Narrow-Escape-macOS-Apple-silicon.zip
            pack: ditto -c -k --keepParent "dist/Narrow Escape.app" "$FILE"
          - runner: macos-15-intel
            file: Narrow-Escape-macOS-Intel.zip
            pack: ditto -c -k --keepParent "dist/Narrow Escape.app" "$FILE"
          # A Linux build runs only where glibc is as new as its builder's.
          - runner: ubuntu-22.04
            file: Narrow-Escape-Linux.tar.gz
            pack: tar -czf "$FILE" -C dist narrow-escape
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build
        run: scripts/app dist
      - name: Start it and play a move
        run: scripts/app --check dist
      - name: Pack
        run: ${{ matrix.pack }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: programs
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          GUIDE: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/program.md
        run: >-
          gh release create "$GITHUB_REF_NAME" programs/* --verify-tag
          --title "Narrow Escape $GITHUB_REF_NAME"
          --notes "These programs are not signed, so Windows and macOS will warn you. [How to open them]($GUIDE#the-first-start)."
