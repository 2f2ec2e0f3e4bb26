interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ffcc168f68e912904d73223215f962bd36d078c1ec1926cd2d28e749d206efb3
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"omitted\"}],\"objections\":[{\"statement\":\"`ToolUsage._use` drops arguments outside the schema before invoking the tool. / The tool gets the model's arguments that fit its schema\",\"reason\":\"This holds only for the first attempt. If the schema lookup or the filtered invocation raises, the handler invokes the tool again with all the unfiltered arguments and uses that result; the record states this fallback nowhere.\",\"anchor\":{\"path\":\"crewai/tools/tool_usage.py\",\"quote\":\"                        except Exception:\\n                            arguments = calling.arguments\\n                            result = tool.invoke(\\n                                input=arguments, config=fingerprint_config\\n                            )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but it presents argument filtering as unconditional and omits the fallback call with unfiltered arguments.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13009,
          "completion_tokens": 232,
          "total_tokens": 13241,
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
  checksum: 65aba7706dff
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50282 characters, digest a477ecb8
  step: admit-tool-results-38/challenge/1
version: 1
