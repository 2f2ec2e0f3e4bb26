# Opens a pull request for each target that has a new release.
# A target is a folder under audits/ with a report.md, and a source.txt that names what the report describes:
# pypi:name==version[,name==version] or a git URL with @tag.
name: Refresh the epistemic reports

on:
  schedule:
    - cron: "17 5 * * *"
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: refresh-reports

defaults:
  run:
    shell: bash

jobs:
  targets:
    runs-on: ubuntu-latest
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: list
        run: |
          python3 -I - >>"$GITHUB_OUTPUT" <<'END'
          import json, pathlib
          names = sorted(path.parent.name for path in pathlib.Path("audits").glob("*/source.txt"))
          if not names:
              raise SystemExit("There is no target. Add audits/NAME/source.txt beside a report.md.")
          print(f"names={json.dumps(names)}")
          END

  refresh:
    needs: targets
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      pull-requests: write
    strategy:
      fail-fast: false
      max-parallel: 4
      matrix:
        target: ${{ fromJSON(needs.targets.outputs.names) }}
    env:
      TARGET: audits/${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}

      - id: release
        name: Look for a newer release
        run: |
          fail() { echo "$TARGET/source.txt: $1" >&2; exit 1; }
          old=$(sed '1s/^\xef\xbb\xbf//' "$TARGET/source.txt" | tr -d '[:space:]\0')
          if [[ "$old" =~ ^pypi:[[:alnum:]][[:alnum:].,=!+_-]*$ ]]; then
            IFS=, read -ra pins <<<"${old#pypi:}"
            new=pypi:
            for pin in "${pins[@]}"; do
              version=$(python3 -I -m pip index versions --ignore-requires-python -- "${pin%%==*}" |
                sed -n '1s/.*(\(.*\))$/\1/p')
              new+="${pin%%==*}==$version,"
            done
            new=${new%,}
          elif [[ "$old" =~ ^([[:alnum:]][[:graph:]]*)@([[:alpha:]_/-]*)[0-9]+(\.[0-9]+)+$ ]]; then
            url=${BASH_REMATCH[1]} prefix=${BASH_REMATCH[2]}
            version=$(git ls-remote --tags --refs -- "$url" |
              sed -nE "s#.*\trefs/tags/$prefix([0-9]+(\.[0-9]+)+)\$#\1#p" | sort -V | tail -n 1)
            [[ -n "$version" ]] || fail "the repository has no tag of that form."
            new="$url@$prefix$version"
          else
            fail "write pypi:name==version, or a git URL with a tag such as @v1.2.0, in UTF-8."
          fi
          # A branch that is already there waits for review, and is not paid for twice.
          branch="refresh/$(git hash-object --stdin <<<"$TARGET $new" | cut -c 1-12)"
          waiting=$(git ls-remote origin "refs/heads/$branch")
          if [[ "$new" != "$old" && -z "$waiting" ]]; then
            printf 'old=%s\nnew=%s\nbranch=%s\n' "$old" "$new" "$branch" >>"$GITHUB_OUTPUT"
          fi

      - if: steps.release.outputs.new
        uses: OWNER/epistemic-auditor@REF
        with:
          install-only: true

      - id: refresh
        name: Refresh the report
        if: steps.release.outputs.new
        env:
          OLD: ${{ steps.release.outputs.old }}
          NEW: ${{ steps.release.outputs.new }}
          AUDITOR_MODEL: ${{ vars.AUDITOR_MODEL }}
          AUDITOR_MAX_COST: "5"
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: >-
          auditor refresh "$TARGET/report.md" --source "$OLD" --to "$NEW"
          --out "$TARGET" --record "$RUNNER_TEMP/recording"

      - name: Keep the answers that were paid for
        if: ${{ !cancelled() && steps.release.outputs.new }}
        uses: actions/upload-artifact@v4
        with:
          name: recording-${{ matrix.target }}
          path: ${{ runner.temp }}/recording
          if-no-files-found: ignore

      - id: propose
        name: Open a pull request
        if: steps.release.outputs.new
        env:
          NEW: ${{ steps.release.outputs.new }}
          BRANCH: ${{ steps.release.outputs.branch }}
          GH_TOKEN: ${{ github.token }}
        run: |
          title="Refresh $TARGET to $NEW"
          echo "$NEW" >"$TARGET/source.txt"
          git switch --create "$BRANCH"
          git add -- "$TARGET"
          git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
            commit --message "$title"
          git push origin "$BRANCH"
          head -c 60000 "$TARGET/changes.md" | gh pr create --head "$BRANCH" --title "$title" --body-file -
