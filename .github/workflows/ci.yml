name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install system packages, and let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 xvfb xauth fakeroot g++
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Make the screen large enough for the layout tests
        if: runner.os == 'Windows'
        shell: pwsh
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm test
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: primetime-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error
