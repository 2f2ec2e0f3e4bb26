interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bfc0705651760f3b4fb619b5838cc7a11524c3589af08d04f52bf1b847100d20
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"`HookAborted` always returns the original. / Errors return the original, except that `learn_strict` makes those other than `HookAborted` propagate.\",\"reason\":\"`HookAborted` is always re-raised, whatever `learn_strict` is. It never returns the original, and it stops the step before feedback is requested.\",\"anchor\":{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        return reviewed if isinstance(reviewed, str) else str(reviewed)\\n    except HookAborted:\\n        raise\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the summary and immediate_return invert the handling of `HookAborted`.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12549,
          "completion_tokens": 193,
          "total_tokens": 12742,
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
  checksum: d7ca2a503a8b
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 48444 characters, digest 11a74276
  step: apply-lessons-59/challenge/1
version: 1
