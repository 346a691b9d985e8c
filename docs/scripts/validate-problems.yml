# Copy this to .github/workflows/ in a course's private repository, and set the repository variable
# JUDGE_GIT to the address of the judge's git repository.
name: Validate problems
on: [push, pull_request]

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install numpy
      - run: cargo install --locked --git "$JUDGE_GIT" npuzzle-judge
        env:
          JUDGE_GIT: ${{ vars.JUDGE_GIT }}
      - run: judge validate --strict .
