# Copy this to .github/workflows/ in a course's private repository that holds lab2/ and download.zip, and
# set the repository variable JUDGE_GIT to the address of the judge's git repository.
name: Grade
on: workflow_dispatch

permissions:
  contents: read

env:
  JUDGE_GIT: ${{ vars.JUDGE_GIT }}

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install numpy
      - run: cargo install --locked --git "$JUDGE_GIT" npuzzle-judge
      - run: judge grade lab2 download.zip --out results --shard ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: results
          include-hidden-files: true

  merge:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: cargo install --locked --git "$JUDGE_GIT" npuzzle-judge
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: results
      - run: judge merge results
      - uses: actions/upload-artifact@v7
        with:
          name: results
          path: results
