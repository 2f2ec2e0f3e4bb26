interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cd7f5b3d6929767e67d40891af2405ced9d4bae99c07acd52833d0b64d42af01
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
            "content": "Thought: I still need the app's evaluation path, and the conditions under which a run is traced and recorded.\nAction: read\nAction Input: {\"places\": [\"crewai_cli/crew_run_tui.py:870-950\", \"crewai_cli/crew_run_tui.py:1330-1502\", \"crewai/telemetry/tracing/grants.py:330-416\", \"crewai/events/listeners/tracing/utils.py:135-166\", \"crewai/events/listeners/tracing/utils.py:473-493\"]}\nAction: search\nAction Input: {\"texts\": [\"should_auto_collect_first_time_traces(\", \".record_export(\"], \"path\": \"crewai/\"}\nAction: read\nAction Input: {\"places\": [\"crewai/execution.py:1-260\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 53259,
          "completion_tokens": 142,
          "total_tokens": 53401,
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
  checksum: fc66bdd59dfc
  messages:
  - system, 156967 characters, digest a24b6194
  - user, 31476 characters, digest f21d68b0
  - assistant, 608 characters, digest 78612eca
  - user, 23983 characters, digest 6e8486e7
  step: experimental-eval-crew/challenge/2
version: 1
