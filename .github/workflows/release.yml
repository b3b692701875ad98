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
        include:
          # A binary needs the glibc that it was built with, or a newer one. This image has 2.35, whatever the runner.
          - system: ubuntu-24.04
            container: buildpack-deps:jammy
          - system: ubuntu-24.04-arm
            container: buildpack-deps:jammy
          - system: macos-latest
          - system: macos-15-intel
          - system: windows-latest
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      # Windows would otherwise ask for Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - name: Install rustup, which only the runners have
        if: matrix.container
        run: |
          curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup update stable && rustup default stable
      - run: cargo install --locked --path crates/tewari --root target/installed
      - name: Review a game from another folder
        working-directory: examples
        run: ../target/installed/bin/tewari review game.sgf --visits 4
      - run: release/pack target/installed/bin/tewari* target/archives
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/archives/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum tewari-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes tewari-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
