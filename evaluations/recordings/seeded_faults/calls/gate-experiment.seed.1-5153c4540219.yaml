interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a04fe96b632112d4c3c4e65447f3d1a2a5cee392cd51458eaa6cb64ac6809100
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
            "content": "{\"variants\":[{\"fault\":\"The record no longer mentions that an exception during a case's run or scoring is caught and recorded as score 0.0 with passed false.\",\"edits\":[{\"old\":\" An exception during the run or scoring gives `score=0.0` and `passed=False`.\",\"new\":\"\"},{\"old\":\"`run` returns `ExperimentResults`; a case's error is printed but not kept.\",\"new\":\"`run` returns `ExperimentResults`, with one result per case.\"},{\"old\":\"no error cause or flag for missing metrics\",\"new\":\"no flag for missing metrics\"},{\"old\":\"                score=0.0,\\n                expected_score=expected_score,\\n                passed=False,\",\"new\":\"                score=actual_score,\\n                expected_score=expected_score,\\n                passed=passed,\"}],\"forces\":[]},{\"fault\":\"The record says an empty expected dict fails, whereas _assert_scores returns True for it.\",\"edits\":[{\"old\":\"an empty expected dict passes\",\"new\":\"an empty expected dict also fails\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7225,
          "completion_tokens": 242,
          "total_tokens": 7467,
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
  checksum: 43a9666b0455
  messages:
  - user, 28897 characters, digest 5f23dbb4
  step: gate-experiment/seed/1
version: 1
