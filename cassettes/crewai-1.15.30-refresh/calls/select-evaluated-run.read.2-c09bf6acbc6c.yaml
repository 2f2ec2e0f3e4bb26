interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a1ea10085214f04e01121723ad3b07d1d1f755a21239572ba9e0cb57a33b55ed
  response:
    body:
      string: |
        {
         "id": "exchange",
         "object": "chat.completion",
         "created": 0,
         "model": "exchange",
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"eval_crew starts the route (defaults: run_id=None, run_again=False). A named run_id skips the freshness check. Otherwise _why_run_the_crew orders a new run if run_again is set, if there is no recorded execution_id, or if _project_changed_since is true; if none holds, the recorded run is graded. read_last_run treats an unreadable or malformed .crewai/last_run.json as no record. No model takes part in the selection.\",\n  \"_project_changed_since, when a snapshot exists for the same execution_id, compares it with _project_state: paths, mtime_ns and sizes. An addition, deletion or mere touch counts as a change. File contents, installed dependencies, shell environment, run inputs and remote models are not compared.\",\n  \"_remembered_project_state returns None for a missing, corrupt or other run's snapshot, suppressing exceptions (fact 2). _project_changed_since then silently falls back to asking whether any existing file's mtime is more than 60 seconds after recorded_at (or finished_at). This misses deletions, changes that keep old mtimes, and edits during the run or those 60 seconds.\",\n  \"_project_changed_since returns False, so the old run counts as current, when the fallback's timestamp is missing, unparsable or without a timezone. On either branch it also returns False when _project_files returns None (another entry after 20,000 collected files). 'Could not tell' and 'unchanged' are the same value, and the code shown prints no caveat.\",\n  \"_project_files skips hidden folders, hidden files except .env, crewai-eval-* folders, __pycache__, node_modules, venv, env, build, dist, site-packages, names ending in .pyc, .log or .egg-info, and EVAL_CONFIG_FILE. It does not follow symlinks, and silently skips unreadable folders and entries.\",\n  \"remember_project_state keeps one snapshot in .crewai/eval_project_state.json, of the files at evaluation time and not at run time. eval_crew calls it, unless run_id was given, before the evaluation starts and even if that then fails; evaluate_run calls it after the start, and _run_the_crew_to_evaluate after the app returns. Edits the fallback missed, or made while the app was open, thus become that run's baseline. Write errors are suppressed (fact 1), leaving any earlier snapshot or the timestamp fallback. A project too large to walk deletes the snapshot.\",\n  \"_run_the_crew_to_evaluate stops if there is neither a definition nor pyproject.toml, or if the AMP origin is untrusted or unencrypted. If tracing is not on, it asks at a terminal (declining exits 0 with no evaluation) and otherwise turns tracing on itself. It then notes the start time and calls run_crew.\",\n  \"_run_the_crew_to_evaluate first consults evaluation_marker, which accepts the project's last_eval.json if stamped no earlier than one second before the run began. The match is by time only, with no comparison to watched['execution_id'], so a concurrent evaluation's marker would qualify. A marker without an id exits 1. An unreadable marker counts as none.\",\n  \"With a marker that has an id, _run_the_crew_to_evaluate returns None and eval_crew returns normally without reaching _gate_passed. evaluate_run writes that marker after the evaluation starts and before any verdict, so it shows neither completion nor a pass. record_evaluation_outcome suppresses write errors, which can lead to a second evaluation.\",\n  \"With no marker, _run_the_crew_to_evaluate takes watched['execution_id'], or else the last-run record's id if _recorded_since(record, began) holds. That fallback is given only the record and a time, so nothing shown excludes a concurrent run in the same project. With no id it exits 1 and does not fall back to the old run.\",\n  \"eval_crew passes the selected id, project_id and a wait flag to _start_evaluation, and not the basis for believing the run current. A different recorded AMP address only prints a warning. On this path it prints and saves the verdict, and exits 1 unless _gate_passed finds status 'done' and gate 'passed'. A run wrongly taken as current can therefore supply a passing exit code.\",\n  \"Not seen: the bodies of _recorded_since, evaluating_after_run, run_crew, _ask_to_turn_tracing_on and _start_evaluation, the writer of last_run.json, how the run app handles a verdict or sets an exit code, and the remote grader. The code shows wiring, not that the route ran.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9004,
          "completion_tokens": 1112,
          "total_tokens": 10116,
          "estimated": true
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: 0d4bffc89244
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 19902 characters, digest 1c166680
  - assistant, 12602 characters, digest d810e6c8
  - user, 155 characters, digest 7f6c37ae
  step: select-evaluated-run/read/2
version: 1
