interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b1326c3968dadc20957eba62a1782540f0234a712f88ba5ee1ff4a8def034f95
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
            "content": "{\"variants\":[{\"fault\":\"The anchor for the fallback score parsing is replaced by the bullet-stripping code, which shows nothing that the record says.\",\"edits\":[{\"old\":\"            match = _FLOAT_PATTERN.search(response)\\n            return float(match.group(1)) if match else 0.0\",\"new\":\"        if item.startswith((\\\"- \\\", \\\"* \\\")):\\n            return item[2:].strip()\"}],\"forces\":[]},{\"fault\":\"The record says the saved suggestions are appended to later prompts, dropping the condition that _use_trained_data must be pointed at the file that training wrote.\",\"edits\":[{\"old\":\"If `_use_trained_data` is pointed at that file, it appends\",\"new\":\"`_use_trained_data` then loads that file, whatever its name, and appends\"},{\"old\":\"can change later prompts of agents with that role that load the file\",\"new\":\"changes later prompts of agents with that role\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9319,
          "completion_tokens": 218,
          "total_tokens": 9537,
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
  checksum: 7863a89ae95d
  messages:
  - user, 37275 characters, digest ff3b2d8e
  step: distill-training/seed/1
version: 1
