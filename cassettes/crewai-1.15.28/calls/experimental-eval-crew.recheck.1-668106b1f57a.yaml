interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3ce6a39274541cb850463861a540399ef4fc393fed78a5608cfbee4e235af82a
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
            "content": "Thought: I need to see the prune and eval commands, how the run app ends, how the last run is recorded, and what enables tracing.\nAction: search\nAction Input: {\"texts\": [\"prune_checkpoints(\", \"eval_crew(\", \"def _say_what_became_of_the_evaluation\", \"def _evaluation_finished\", \"def _print_evaluation_line\", \"def evaluating_after_run\"], \"path\": \"crewai_cli/\"}\nAction: read\nAction Input: {\"places\": [\"crewai_cli/cli.py:1385-1465\", \"crewai_cli/crew_run_tui.py:1300-1395\", \"crewai/telemetry/tracing/last_run.py:1-150\", \"crewai/telemetry/tracing/grants.py:305-366\"]}\nAction: search\nAction Input: {\"texts\": [\"def should_enable_tracing\", \"record_export(\", \"record_last_run(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"SystemExit(\", \"os._exit(\"], \"path\": \"crewai_cli/run_crew.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 44028,
          "completion_tokens": 198,
          "total_tokens": 44226,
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
  checksum: 51aa37622f97
  messages:
  - system, 156967 characters, digest a24b6194
  - user, 19144 characters, digest c09f7834
  step: experimental-eval-crew/recheck/1
version: 1
