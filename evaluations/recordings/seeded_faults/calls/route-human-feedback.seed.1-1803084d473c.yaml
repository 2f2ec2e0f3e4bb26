interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e144b8a97b557526055302794263daa14679e768fbcd451a324fa7b86c7e0e58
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
            "content": "{\"variants\":[{\"fault\":\"The record says a failure to store lessons always undoes the recorded reply and leaves the review pending, whereas that rollback exists only on the resume path.\",\"edits\":[{\"old\":\"On resume, if storing lessons raises, the recorded reply is undone\",\"new\":\"Whenever storing lessons raises, the recorded reply is undone\"}],\"forces\":[]},{\"fault\":\"The record no longer mentions that a failed structured call falls back to a plain call whose text is matched to a label.\",\"edits\":[{\"old\":\"If the structured call fails, one plain call is tried and its text is matched to a label. A reply that is not JSON is matched the same way.\",\"new\":\"The model is asked for a structured reply. A reply that is not JSON is matched to a label as text.\"},{\"old\":\"Two failed calls or no match raise\",\"new\":\"Failed classification raises\"},{\"old\":\"                ) from fallback_err\\n            return _require_collapse_outcome(str(response), outcomes)\",\"new\":\"            except json.JSONDecodeError:\\n                return _require_collapse_outcome(response, outcomes)\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10417,
          "completion_tokens": 272,
          "total_tokens": 10689,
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
  checksum: 8208da9c6534
  messages:
  - user, 41667 characters, digest 33e66409
  step: route-human-feedback/seed/1
version: 1
