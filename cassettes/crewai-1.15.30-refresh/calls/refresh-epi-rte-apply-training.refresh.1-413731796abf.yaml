interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f8ff0cef23187bf807727645fc0380e52ca24d2916238fffc0743bd40a531f15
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-apply-training\",\"reason\":\"`_create_manager_agent` used to reject an existing manager with any tools and now accepts one whose tools are all `BaseAgentTool` instances, which does not change how saved feedback is loaded, matched, appended to prompts or cleared on an exception.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},{\"record\":\"EPI-OBJ-trained-suggestions\",\"reason\":\"The one diff lets a hierarchical manager keep its delegation tools, and does not touch how the evaluation is pickled by role or how its `suggestions` are read.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7231,
          "completion_tokens": 160,
          "total_tokens": 7391,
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
  checksum: deaf241b57ae
  messages:
  - system, 1785 characters, digest 39633595
  - user, 27134 characters, digest a93adc57
  step: refresh-epi-rte-apply-training/refresh/1
version: 1
