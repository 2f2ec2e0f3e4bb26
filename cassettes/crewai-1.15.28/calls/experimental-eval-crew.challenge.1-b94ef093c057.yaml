interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ac1bf749a2ddc190db8e34f39b40280e79f1963a211dcc7c956a70d089acb9a6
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
            "content": "Thought: I need to see how the run app and its callers treat a failed evaluation, the eval and checkpoint commands with their help texts, and when the last-run record is written.\nAction: search\nAction Input: {\"texts\": [\"def eval_command\", \"def checkpoint(\", \"def _evaluate_now\", \"record_evaluation_outcome(\", \"._evaluation\", \"app._status\"], \"path\": \"crewai_cli/\"}\nAction: read\nAction Input: {\"places\": [\"crewai_cli/cli.py:690-790\", \"crewai_cli/cli.py:1345-1380\", \"crewai/telemetry/tracing/last_run.py:1-130\"]}\nAction: search\nAction Input: {\"texts\": [\"crewai eval\", \"crewai test\", \"checkpoint prune\"], \"path\": \"crewai_cli/templates/\"}\nAction: search\nAction Input: {\"texts\": [\"record_last_run(\", \"def should_enable_tracing\", \"def should_auto_collect_first_time_traces\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 47111,
          "completion_tokens": 197,
          "total_tokens": 47308,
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
  checksum: dfb45ebfae6f
  messages:
  - system, 156967 characters, digest a24b6194
  - user, 31476 characters, digest f21d68b0
  step: experimental-eval-crew/challenge/1
version: 1
