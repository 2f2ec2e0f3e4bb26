interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/16154cc6dd3f6c011af64d7fadb7017f2a43ae6a3ee478d2b612c1f9364d3777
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"eval_crew evaluates run_id (default None), else the project's last recorded run, with no check that this run reflects the current code. It loads the project's .env with override before building the client. A mismatch between the recorded and configured AMP only prints a warning.\",\n  \"_start_evaluation sends the execution id, project id and eval.jsonc text to AMP, which does the grading. project_eval_config sends no criteria if the file is missing, empty or hits an OSError (silently), or exceeds 64KB (with a note); evaluation goes on. A 404 is retried until a deadline only for a fresh run with no run_id, or from the app.\",\n  \"_wait polls with no overall deadline. It raises EvaluationStoppedError after POLL_RETRIES consecutive network or 5xx failures, or on another non-200, an unknown status or a malformed 'done'. _well_formed_verdict checks shape only: a string gate and a dict of grades that are 1-5 or null, possibly empty.\",\n  \"_gate_passed is true only for status 'done' and a gate equal to 'passed', ignoring case. It does not compare the gate with the grades or any evidence. eval_crew prints the verdict and brief, then exits 1 unless it passed. Ctrl-C while waiting exits 130; stops go to _stop.\",\n  \"_run_and_let_the_app_evaluate runs when there is no run to grade. It exits 1 without a terminal or in DMN mode, and fails without pyproject.toml. If the user declines the prompt (default yes), it exits 0 with no evaluation. Otherwise it enables tracing and runs the crew.\",\n  \"If the app left a fresh marker with an execution id, _run_and_let_the_app_evaluate returns None and eval_crew returns normally without calling _gate_passed. evaluate_run writes that marker after starting and before waiting, and it holds no verdict. So a failed or unfinished evaluation can exit 0 on this interactive path, unless run_crew itself exits otherwise.\",\n  \"evaluation_marker matches on time alone, with one second of slack, and returns None on any exception. The command then grades the watched or newly recorded run through the gate. With no such run, or a marker without an id, it exits 1.\",\n  \"eval_models needs a login and 1-5 provider/model names, and asks AMP to compare them on the deployment. _carries_a_comparison requires only a non-empty list of dicts. It never calls _gate_passed: status 'done' exits 0 whatever the grades or stopped setups, and other statuses exit 1. The code shown does not select or deploy a model.\",\n  \"write_eval_config writes the server's criteria to eval.jsonc if that file does not exist, whether or not the gate passed, and ignores OSError. Later evaluations send it back as the project's criteria, with no review required. The code shown does not store the verdict locally or change the crew.\",\n  \"Not seen: the remote grader, its inputs and its gate rule; _print_verdict, _print_brief, _print_comparison, _stop, _fail and _amp_client; how run_crew and the app exit; and any CI job that reads the exit code.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10078,
          "completion_tokens": 766,
          "total_tokens": 10844,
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
  checksum: 895215caa19b
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 17854 characters, digest acebb4f9
  - assistant, 12587 characters, digest 687611ad
  - user, 155 characters, digest 7f6c37ae
  - assistant, 6202 characters, digest 7bc5ea34
  - user, 155 characters, digest 7f6c37ae
  step: remote-eval-gate/read/3
version: 1
