interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b0563ea481f7fef35e063d0868004c3a10e1c5ce43029e01eaac7e070d4970d4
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"If that analysis fails for any reason, saving continues with `_SAVE_DEFAULTS`\",\"reason\":\"`analyze_for_save` re-raises `HookAborted` before the generic handler, so a hook denial aborts the save instead of using the defaults. The record states this exception nowhere.\",\"anchor\":{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"    except HookAborted:\\n        raise\\n    except Exception as e:\\n        _logger.warning(\\n            \\\"Memory save analysis failed, using defaults: %s\\\",\"}}],\"verdict\":\"narrowed\",\"reason\":\"The saving account holds, but the fallback to defaults does not cover `HookAborted`.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14547,
          "completion_tokens": 167,
          "total_tokens": 14714,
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
  checksum: 456c2295cac1
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 56433 characters, digest d13b3959
  step: remember-tool-22/challenge/1
version: 1
