# Tests every change on three systems, and publishes main's page. A tag such as v0.1.0 also publishes the page and a
# binary for each system.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The rust-version of Cargo.toml. A newer clippy would bring new warnings to unchanged code.
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_INCREMENTAL: "0"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - name: Let Chromium start its sandbox, for the tests of the pages
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install Safari's engine and a Korean font, for the same tests
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb fonts-noto-cjk
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets -- -D warnings
      - if: runner.os == 'Linux'
        run: cargo site --python
      - run: cargo test --locked --no-fail-fast
      - name: Test with the compilers and the browsers
        if: runner.os == 'Linux'
        run: cargo test --locked --test tools -- --ignored
      - name: Test with the compilers that the other systems have
        if: runner.os != 'Linux'
        run: cargo test --locked --test tools -- --ignored --skip "needs Chromium" --skip "needs WebKit" --skip "needs Kotlin" --skip "needs Go"
      - run: cargo run --locked --quiet -- check docs/tutorial/solution.py

  page:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo site --python && cp target/site/index.html target/marbles-page.html
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: page
          path: target/marbles-page.html
          if-no-files-found: error

  # In the repository's settings, the source of Pages must be GitHub Actions.
  publish:
    if: github.ref == 'refs/heads/main'
    needs: page
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  binary:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # The C runtime is linked in, so that Linux needs no particular libc and Windows no vcruntime140.dll.
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-musl, flags: -C target-feature=+crt-static }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { system: macos-latest, target: aarch64-apple-darwin, flags: "" }
          - { system: macos-15-intel, target: x86_64-apple-darwin, flags: "" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: Install a C compiler for musl, which the parsers of C++ and Java need
        if: endsWith(matrix.target, '-musl')
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cargo build --locked --release --target "$TARGET"
      - name: Run it, and hold its version to the tag
        run: |
          test "$("target/$TARGET/release/marbles" --version)" = "marbles ${GITHUB_REF_NAME#v}"
          test "$("target/$TARGET/release/marbles" solve intro)" = 5
      - name: Pack it with the licence
        run: |
          cp LICENSE "target/$TARGET/release"
          cd "target/$TARGET/release"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../marbles-$TARGET.zip" marbles.exe LICENSE
          else
            tar -czf "../../marbles-$TARGET.tar.gz" marbles LICENSE
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/marbles-${{ matrix.target }}.*
          if-no-files-found: error

  release:
    needs: [binary, page]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum marbles-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes marbles-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
