interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/515d42984fce4afb0e09604df1aa67ab6c75b029f033fb4d9079909fc5da2489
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"The suggestions come from evaluate_training_data, whose body and prompt are not shown, as the record says.\",\"supported\":true},{\"number\":2,\"reason\":\"_training_handler loads TRAINING_DATA_FILE and looks up str(self.id).\",\"supported\":true},{\"number\":3,\"reason\":\"_setup_for_training overwrites both files with an empty dict, and the exception handler in train clears both without restoring anything.\",\"supported\":true},{\"number\":4,\"reason\":\"With crew._train true, apply_training_data calls _training_handler, which appends the human_feedback values stored under the agent's id.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6355,
          "completion_tokens": 157,
          "total_tokens": 6512,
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
  checksum: 1e6ab83aa2f3
  messages:
  - user, 25420 characters, digest 02c61120
  step: apply-training/grade/1
version: 1
