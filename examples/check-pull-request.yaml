# For .github/workflows/ of a repository that Flux or Argo CD applies. It fails a pull request that skips a hop, leaves an
# add-on's Kubernetes range, breaks a requirement or uses a removed API.
#
# List your clusters below, and set the repository variable ADDONCTL to where npm finds addonctl, such as git+URL#TAG.
name: add-ons
on: pull_request
permissions:
  contents: read
  pull-requests: write
jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { cluster: clusters/staging, kubernetes: "1.33" }
          - { cluster: clusters/production, kubernetes: "1.32" }
    env:
      CLUSTER: ${{ matrix.cluster }}
      KUBERNETES: ${{ matrix.kubernetes }}
    steps:
      - uses: actions/checkout@v4
        with:
          # The merge commit, and its first parent, which is the branch that the cluster follows.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm install --global --install-links "$ADDONCTL"
        env:
          ADDONCTL: ${{ vars.ADDONCTL }}
      - name: Check
        run: addonctl check --repo "$CLUSTER" --base HEAD^ --kube-version "$KUBERNETES" -o github --comment "$RUNNER_TEMP/comment.md"
      - name: Comment
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          # A fork's token may not comment. It gets the annotations and the summary.
          MAY_COMMENT: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
        run: |
          test -f "$RUNNER_TEMP/comment.md" || exit 0
          export MARK="Cluster: $CLUSTER."
          body="$RUNNER_TEMP/body.md"
          { printf '%s\n\n' "$MARK"; cat "$RUNNER_TEMP/comment.md"; } | tee "$body" >> "$GITHUB_STEP_SUMMARY"
          test "$MAY_COMMENT" = true || exit 0
          issues="repos/$GITHUB_REPOSITORY/issues"
          id=$(gh api --paginate "$issues/$NUMBER/comments" \
            --jq '.[] | select(.user.type == "Bot" and (.body | startswith(env.MARK))) | .id' | tail -1)
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$issues/comments/$id" --field "body=@$body"
          else
            gh api --silent "$issues/$NUMBER/comments" --field "body=@$body"
          fi
