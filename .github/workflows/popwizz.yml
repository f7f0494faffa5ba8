# Tests every change on three systems. A tag `v…` publishes the packages, the site's zip and the
# editor's extension, and main the site.
name: Popwizz

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked

  # Apart from Linux, so that the site does not wait for them.
  test-others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --workspace --locked

  linux-and-windows:
    needs: [test-linux, test-others]
    runs-on: ubuntu-24.04
    # A program needs the C library that it was built with, or a later one.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target x86_64-pc-windows-gnu
      - run: .ci/debian dpkg-dev gcc-mingw-w64-x86-64-win32 jq libasound2-dev libudev-dev pkg-config zip
      - run: packaging/build dist
      - run: packaging/static dist
      - run: packaging/windows dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages-linux-and-windows
          path: dist

  macos:
    needs: [test-linux, test-others]
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/macos dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages-macos
          path: dist

  site:
    needs: test-linux
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: crates/web/build
      - run: packaging/site dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages-site
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  extension:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: packaging/extension dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages-extension
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [linux-and-windows, macos, site, extension]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-24.04
    concurrency: site
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
