# Tests and builds on all three systems. A tag vVERSION also pushes to itch.io, which takes
# the repository variable ITCH_PROJECT (user/game) and the secret BUTLER_API_KEY.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-latest
            program: xvfb-run -a dist/linux/threefold
            folder: xvfb-run -a dist/linux-folder/threefold/threefold
          - system: windows
            runner: windows-latest
            program: dist/windows/Threefold.exe
            folder: dist/windows-folder/Threefold/Threefold.exe
          - system: macos
            runner: macos-latest
            program: dist/macos/Threefold.app/Contents/MacOS/Threefold
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: The tag is the game's version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c 'import game; print(game.__version__, end="")')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but game/__init__.py says $version."
            exit 1
          fi

      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The build refuses the SQLite that comes with this Python. Linux and macOS fetch their own.
      - name: A mended SQLite
        if: matrix.system == 'windows'
        run: |
          micromamba create -qy --override-channels -c conda-forge -p "$RUNNER_TEMP/sqlite" libsqlite
          cp "$RUNNER_TEMP/sqlite/Library/bin/sqlite3.dll" "${pythonLocation:?}/DLLs/sqlite3.dll"
      - name: System packages
        if: matrix.system == 'linux'
        run: sudo apt-get update -qq && sudo apt-get install -qqy binutils xdotool xvfb

      - run: python tools/task.py test -q
      - if: matrix.system == 'linux'
        run: python tools/task.py check
      - run: python tools/task.py release --only ${{ matrix.system }}
      - name: Smoke run
        timeout-minutes: 5 # A crashed .exe waits in a dialog.
        env:
          SDL_AUDIODRIVER: dummy
        run: ${{ matrix.program }} --smoke
      - name: Smoke run of the folder
        if: matrix.folder
        timeout-minutes: 5
        env:
          SDL_AUDIODRIVER: dummy
        run: ${{ matrix.folder }} --smoke

      # An artifact would lose the executable bit, the links in an .app, and .itch.toml.
      - name: Pack
        env:
          COPYFILE_DISABLE: "1" # Or a Mac adds ._ files.
        run: tar -cf release.tar -C dist/release .
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: release.tar
          if-no-files-found: error

  publish:
    name: Push to itch.io
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: itch
    steps:
      - uses: actions/download-artifact@v7
      - name: Unpack
        run: |
          for system in linux windows macos; do
            (cd "$system" && tar -xf release.tar && sha256sum --check SHA256SUMS)
          done
      - name: Get butler
        run: |
          curl -fsSL --retry 3 -o butler.zip \
            https://broth.itch.zone/butler/linux-amd64/LATEST/archive/default
          unzip -q butler.zip -d butler
          chmod +x butler/butler
          butler/butler version
      - name: Push
        env:
          ITCH_PROJECT: ${{ vars.ITCH_PROJECT }}
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
        run: |
          : "${ITCH_PROJECT:?Set this repository variable to user/game}"
          : "${BUTLER_API_KEY:?Set this repository secret}"
          push() { butler/butler push "$1" "$ITCH_PROJECT:$2" --userversion "${GITHUB_REF_NAME#v}"; }
          push windows/windows windows
          push windows/*-windows-folder.zip windows-folder
          push linux/linux linux
          push linux/*-linux-folder.zip linux-folder
          push macos/macos osx
