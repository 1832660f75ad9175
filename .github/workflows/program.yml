name: Terminal program

on:
  release:
    types: [published]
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
        include:
          # With musl it runs on a Linux of any age.
          - { name: linux-x86_64, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, os: macos-15-intel, target: x86_64-apple-darwin }
          - { name: windows-x86_64, os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PROGRAM: target/${{ matrix.target }}/release/wumpus${{ matrix.suffix }}
      # Otherwise it needs the Visual C++ runtime, which not every PC has.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # These tests need SWI-Prolog, Java and C++ too. The other workflow runs them.
      - run: "cargo test --locked --test native --test released -- --skip prolog --skip class::"
      - run: |
          rustup target add ${{ matrix.target }}
          cargo build --locked --release --bin wumpus --target ${{ matrix.target }}
      - run: sh scripts/try-program.sh "$PROGRAM"
      - run: |
          source scripts/tools.sh
          need_cargo_about
          sh scripts/package.sh "$PROGRAM" ${{ matrix.target }} wumpus-${{ matrix.name }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: wumpus-*.tar.gz

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release upload "$GITHUB_REF_NAME" wumpus-*.tar.gz --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
