interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c48ea52b00b304072291a2d482c2c02a86115885ae2bd3ea5a8be445fd80f2f0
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
            "content": "{\"variants\":[{\"fault\":\"The record says tool instructions are periodically appended to results without saying that this happens only when a task is set; with no task, as in LiteAgent, they are never appended.\",\"edits\":[{\"old\":\"With a task, tool instructions are periodically appended, even to final text.\",\"new\":\"Tool instructions are periodically appended to every agent's results, even to final text.\"}],\"forces\":[]},{\"fault\":\"The record no longer mentions that an exception from the filtered call is silently discarded and the tool is invoked again with unfiltered arguments.\",\"edits\":[{\"old\":\"`ToolUsage._use` first drops arguments outside the schema. On an exception it discards the error and invokes again with unfiltered arguments. Further exceptions trigger bounded retries, so side effects can repeat.\",\"new\":\"`ToolUsage._use` drops arguments outside the schema before invoking the tool. Exceptions trigger bounded retries, so side effects can repeat.\"},{\"old\":\"The tool gets the model's arguments,\",\"new\":\"The tool gets the model's arguments that fit its schema,\"},{\"old\":\"                        except Exception:\\n                            arguments = calling.arguments\\n                            result = tool.invoke(\\n                                input=arguments, config=fingerprint_config\\n                            )\",\"new\":\"        if should_retry:\\n            return self.use(calling=calling, tool_string=tool_string)\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11892,
          "completion_tokens": 366,
          "total_tokens": 12258,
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
  checksum: 2246e8ab74d3
  messages:
  - user, 47566 characters, digest 5e245622
  step: admit-tool-results/seed/1
version: 1
