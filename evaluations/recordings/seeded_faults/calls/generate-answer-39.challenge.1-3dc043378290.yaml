interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cb5349875add9884a4a7dd5551dc8c6ec1466afd641f745370ce03ca0a1a9a27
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"omitted\"}],\"objections\":[{\"statement\":\"Without tools, a configured `response_model` is enforced; on `ValidationError` the reply is rejected and the model is asked again.\",\"reason\":\"On `ValidationError` the same reply goes to `process_llm_response`, which makes it final unless it parses as an action. The handler neither rejects it nor asks the model again.\",\"anchor\":{\"path\":\"crewai/agents/crew_agent_executor.py\",\"quote\":\"                    except ValidationError:\\n                        answer_str = (\\n                            answer.model_dump_json()\\n                            if isinstance(answer, BaseModel)\\n                            else str(answer)\\n                        )\\n                        formatted_answer = process_llm_response(\\n                            answer_str, self.use_stop_words\\n                        )  # type: ignore[assignment]\"}},{\"statement\":\"when `response_model` applies only a `BaseModel` or schema-valid JSON is [final] / force: enforcing; a schema failure blocks the reply; chooses between running a tool, asking again and finishing\",\"reason\":\"A schema-invalid reply falls through to `format_answer`, which returns an `AgentFinish` even for unparsable text. The schema check blocks nothing, so the selection predicate and the check row's enforcing force are wrong.\",\"anchor\":{\"path\":\"crewai/utilities/agent_utils.py\",\"quote\":\"        return parse(answer)\\n    except Exception:\\n        return AgentFinish(\\n            thought=\\\"Failed to parse LLM response\\\",\\n            output=answer,\\n            text=answer,\"}}],\"verdict\":\"narrowed\",\"reason\":\"The loop account holds, but the record claims schema enforcement and retry where the code falls back to text parsing and accepts the reply.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12022,
          "completion_tokens": 445,
          "total_tokens": 12467,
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
  checksum: 4c2ee3e24366
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 46335 characters, digest f130864c
  step: generate-answer-39/challenge/1
version: 1
