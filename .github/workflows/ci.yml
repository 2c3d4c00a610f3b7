name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The helper app is built byte for byte with Debian 12's tools.
    container: node:20-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run build:desktop
        env:
          ANTREAN_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - name: Launch the packaged app
        if: runner.os != 'Linux'
        run: node scripts/desktop/launch.ts
      - name: Launch the packaged app under Xvfb
        if: runner.os == 'Linux'
        # Chromium's sandbox needs user namespaces, which Ubuntu denies to an app that was not installed.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum node scripts/desktop/launch.ts
      - uses: actions/upload-artifact@v4
        with:
          name: antrean-${{ runner.os }}
          path: release/installers/antrean-*

  emulator:
    strategy:
      fail-fast: false
      matrix:
        api: [28, 34]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          arch: x86_64
          script: ANDROID_SERIAL=emulator-5554 npm run test:phone
