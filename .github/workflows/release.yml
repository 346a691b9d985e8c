# Builds the self-check page and a wheel for each system, and attaches them to a draft release. It
# publishes to no registry.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: scripts/build-web.sh
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/check.html

  wheel:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-26, target: universal2-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: judge/npuzzle_judge.data/data/share/npuzzle-judge
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --manifest-path judge/Cargo.toml --out wheels
      - name: Check a program with it
        shell: bash
        run: |
          pip install --no-index wheels/*.whl
          judge check forest-gems cases/forest-gems/submissions/accepted/astar.py
          judge export forest-gems --to web --out exported.html
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: wheels

  draft:
    if: github.ref_type == 'tag'
    needs: wheel
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*.whl check.html
        env:
          GH_TOKEN: ${{ github.token }}
