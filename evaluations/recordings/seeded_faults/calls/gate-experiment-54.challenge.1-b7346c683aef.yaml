interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fb65ee5ca8b2c34fedcf573b22dfe536766b00612bd6be1b93be7e8169f4f78e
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"omitted\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"`ExperimentRunner` calls `kickoff` for each case and compares averaged evaluator scores with `expected_score`.\",\"reason\":\"The record omits the failure default: any Exception in kickoff or evaluation skips the comparison and yields `score=0.0` and `passed=False`, whatever the threshold. A crash thus fails the gate with a score that no evaluator gave, and the error is only printed.\",\"anchor\":{\"path\":\"crewai/experimental/evaluation/experiment/runner.py\",\"quote\":\"        except Exception as e:\\n            self.display.console.print(f\\\"[red]Error running test case: {e!s}[/red]\\\")\\n            return ExperimentResult(\\n                identifier=identifier,\\n                inputs=inputs,\\n                score=0.0,\\n                expected_score=expected_score,\\n                passed=False,\\n            )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the record nowhere states that an exception becomes a failed case with score 0.0.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8370,
          "completion_tokens": 266,
          "total_tokens": 8636,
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
  checksum: 31e15feabbdd
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 31728 characters, digest f3c7388c
  step: gate-experiment-54/challenge/1
version: 1
