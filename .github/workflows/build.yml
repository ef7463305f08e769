name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library as new as the one it was built on, so this is not the latest.
          - { os: ubuntu-24.04, python: .venv/bin/python, program: /usr/bin/huun }
          - { os: windows-latest, python: .venv/Scripts/python.exe }
          - { os: macos-latest, python: .venv/bin/python, program: dist/Huun.app/Contents/MacOS/huun }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          cd packaging
          python -c "from start import *; print(*(QT_LIBRARIES | XCB_LIBRARIES).values())" | xargs sudo apt-get install -y

      - name: Test, lint and check the wheel
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Test and check the wheel
        if: runner.os != 'Linux'
        run: |
          python packaging/start.py test
          ${{ matrix.python }} packaging/check_wheel.py

      # Even after a failed test, so that one run shows everything that is wrong on a system.
      - name: Build and try the Windows installer
        if: ${{ !cancelled() && runner.os == 'Windows' }}
        run: |
          choco install nsis --yes --no-progress
          python packaging/windows.py --check

      - name: Build
        id: build
        if: ${{ !cancelled() && runner.os != 'Windows' }}
        run: python packaging/bundle.py

      - name: Try the bundle
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: |
          if [ "$RUNNER_OS" = Linux ]; then sudo apt-get install -y ./dist/*.deb; fi
          ${{ matrix.python }} packaging/smoke.py ${{ matrix.program }}

      - uses: actions/upload-artifact@v7
        with:
          name: huun-${{ runner.os }}
          path: dist/huun[-_]*
          if-no-files-found: error
