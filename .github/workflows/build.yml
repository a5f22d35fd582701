name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # For a new list of nodes, which is no commit.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Debian, so that the archive runs on older C libraries whatever the runner has.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm", targets: wasm32-unknown-unknown }
          - { os: macos-latest, targets: "wasm32-unknown-unknown,x86_64-apple-darwin" }
          - { os: windows-latest, targets: wasm32-unknown-unknown }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      # The frozen samples must reach the tests byte for byte.
      - run: git config --global core.autocrlf false
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory '*'
        if: matrix.container
      - uses: actions/checkout@v4
        with:
          # `cargo xtask compat` builds the released commit.
          fetch-depth: 0
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --target ${{ matrix.targets }}
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - run: cargo clippy --locked -p wildsum --lib --target wasm32-unknown-unknown -- -D warnings
      - run: cargo test --locked --workspace
      - run: cargo xtask compat
        if: runner.os == 'Linux'
      - run: cargo xtask dist
        env:
          # A community's default nodes: see docs/install.md.
          WILDSUM_NODES: ${{ vars.WILDSUM_NODES }}
      - uses: actions/upload-artifact@v4
        with:
          name: wildsum-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz*
            target/dist/*.zip*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        if: runner.os == 'Linux'
        with:
          path: app/web/dist

  page:
    if: github.ref == 'refs/heads/main' && github.event.repository.has_pages
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: wildsum-*
          path: dist
          merge-multiple: true
      - name: Draft a release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
