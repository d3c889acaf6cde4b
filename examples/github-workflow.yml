# Save as .github/workflows/agent.yml. It runs a pull request's agent and its base's on the same
# fresh worlds, so there is no stored answer to leak and no old run to keep.
name: Agent
on: pull_request

jobs:
  evaluate:
    runs-on: ubuntu-latest
    env:
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with: {ref: "${{ github.base_ref }}", path: base}
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - uses: actions/cache@v4 # the judge's models
        with: {path: ~/.cache/huggingface, key: testbed-judge}
      - run: pip install -r requirements.txt # with enterprise-testbed in it
      - name: Run both versions
        run: |
          testbed generate sales supply-chain --out world
          testbed run world --agent base/agent.py:research -j 8 --out runs/base
          testbed run world --agent agent.py:research -j 8 --out runs/new
      - name: Gate
        run: |
          testbed view runs/base runs/new --out view.html
          testbed gate runs/new --baseline runs/base --max-drop 0.05 --junit gate.xml --markdown gate.md --csv trials.csv
      - if: always()
        run: cat gate.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: evaluation
          path: |
            view.html
            gate.xml
            trials.csv
