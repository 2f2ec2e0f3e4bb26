interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/49a0d0d58a9783a8d2face683f6ab153bf84909fd55ac0dcd7e912799b59b25d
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
            "content": "{\"variants\":[{\"fault\":\"The record says the shortcut verifies that the last step has completed status, but the code tests only its tool field and text, so a failed step's text can be the whole answer.\",\"edits\":[{\"old\":\"It returns the last result verbatim if a shape test passes.\",\"new\":\"It returns the last result verbatim only if that step is marked completed and a shape test passes.\"},{\"old\":\"The shortcut needs no `response_model`,\",\"new\":\"The shortcut needs a completed last step, no `response_model`,\"},{\"old\":\"the shortcut's thought says last completed todo, but status is not tested\",\"new\":\"none\"},{\"old\":\"a failed step's text can be the whole answer\",\"new\":\"a failed step's text is barred from the shortcut but can still enter synthesis\"}],\"forces\":[]},{\"fault\":\"The anchor showing the shortcut's length and punctuation test is replaced by file-injection code that supports nothing in the record.\",\"edits\":[{\"old\":\"        word_count = len(last_result.split())\\n        has_sentence_punctuation = any(ch in last_result for ch in \\\".!?\\\")\\n        return (\\n            len(last_result) >= 200 or word_count >= 30\\n        ) and has_sentence_punctuation\",\"new\":\"            stored_files = get_all_files(self.crew.id, self.task.id)\\n            if stored_files:\\n                files.update(stored_files)\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13045,
          "completion_tokens": 333,
          "total_tokens": 13378,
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
  checksum: e34bd1858a85
  messages:
  - user, 52178 characters, digest 9b8dadcd
  step: synthesize-answer/seed/1
version: 1
