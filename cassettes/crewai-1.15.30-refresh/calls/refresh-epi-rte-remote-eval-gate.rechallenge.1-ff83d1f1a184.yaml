interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/22b64255ccae5d05c3fc22b8aa08959e0ac38f89b8faaafeb47c1f3c5012ebe1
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-remote-eval-gate\",\"objections\":[{\"statement\":\"else by files modified after the record, which misses deletions\",\"reason\":\"This drops a condition: the fallback counts only files modified more than `RUN_WRITES_FOR_SECONDS` after the record's time. An edit made after the record but within that grace period is also missed, and the old run is graded as current.\",\"anchor\":{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    since = when.timestamp() + RUN_WRITES_FOR_SECONDS\\n    files = _project_files()\\n    return files is not None and any(info.st_mtime > since for info in files.values())\"}}],\"verdict\":\"narrowed\",\"reason\":\"The ruling and its cause hold, but the selection predicate omits the grace period in the fallback freshness check.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 23349,
          "completion_tokens": 195,
          "total_tokens": 23544,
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
  checksum: fde84ba07e21
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 91643 characters, digest 41ab972a
  step: refresh-epi-rte-remote-eval-gate/rechallenge/1
version: 1
