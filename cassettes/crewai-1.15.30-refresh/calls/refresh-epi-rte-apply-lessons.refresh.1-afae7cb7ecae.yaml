interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4b3d9c66299259947e90b60c69fe5245372fc998dc477cd23ecf2e5440ef5763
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-apply-lessons\",\"reason\":\"The quoted privacy filter now also hides sourceless private records from callers whose source is `None`, but this route passes the string `learn_source`, for which the result is the same, and the new literal matching of LanceDB scope prefixes belongs to memory recall, since this route passes no scope and the record says nothing of scopes.\",\"cause\":\"quote\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[{\"path\":\"crewai/memory/recall_flow.py\",\"quote\":\"                    if not r.private\\n                    or (self.state.source is not None and r.source == self.state.source)\",\"replaces\":5}]},{\"record\":\"EPI-OBJ-recalled-lessons\",\"reason\":\"The diffs do not touch how recalled contents are joined into a bullet list and placed in the rewrite prompt.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12453,
          "completion_tokens": 217,
          "total_tokens": 12670,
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
  checksum: 412ef28bfcae
  messages:
  - system, 1785 characters, digest 39633595
  - user, 48024 characters, digest f5879a71
  step: refresh-epi-rte-apply-lessons/refresh/1
version: 1
