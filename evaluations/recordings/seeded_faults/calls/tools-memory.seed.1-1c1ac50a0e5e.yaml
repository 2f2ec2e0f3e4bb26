interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0e58bdcd081e64c2c55040f0b8683a8c4a0dbab0d62bccd467ccc3e2c3a8e0c0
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
            "content": "{\n \"variants\": [\n  {\n   \"item\": \"record-15\",\n   \"fault\": \"The record says that a bracketed list of coworkers is rejected with the unknown-coworker error, but `_get_coworker` reduces the list to its first entry, so that agent runs and the others are silently dropped.\",\n   \"edits\": [\n    {\n     \"old\": \"The first agent whose role matches after normalising case, whitespace and double quotes.\",\n     \"new\": \"The first agent whose role matches the whole `coworker` string after normalising case, whitespace and double quotes. A bracketed list of roles therefore gets the unknown-coworker error, and no agent runs.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/tools/agent_tools/base_agent_tools.py\",\n    \"function\": \"BaseAgentTool._get_coworker\",\n    \"quote\": \"                coworker = coworker[1:-1].split(\\\",\\\")[0]\"\n   }\n  },\n  {\n   \"item\": \"record-14\",\n   \"fault\": \"The record says that caller metadata takes precedence and survives a failed analysis, but `parallel_analyze` overwrites the caller's `entities`, `dates` and `topics` with the model's values, or with empty lists on failure.\",\n   \"edits\": [\n    {\n     \"old\": \"silently replace caller metadata under those keys. If that call fails, those keys become empty lists, and missing values\",\n     \"new\": \"are added to the metadata where the caller has not set those keys. If that call fails, the caller's metadata is kept, and missing values\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/memory/encoding_flow.py\",\n    \"function\": \"EncodingFlow.parallel_analyze\",\n    \"quote\": \"                        analysis.extracted_metadata.model_dump()\"\n   }\n  },\n  {\n   \"item\": \"record-7\",\n   \"fault\": \"The remedy says that `update` resolves a relative scope under the root, but `Memory.update` stores the scope verbatim, so the record is moved outside the root and even recall from the root misses it.\",\n   \"edits\": [\n    {\n     \"old\": \"Pass `scope` explicitly when saving, or recall from the root and forget by id.\",\n     \"new\": \"Pass `scope` explicitly when saving, or refile the record with `update(record_id, scope=\\\"/topic\\\")`, which resolves the path under the root as `forget` does.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/memory/unified_memory.py\",\n    \"function\": \"Memory.update\",\n    \"quote\": \"            updates[\\\"scope\\\"] = scope\"\n   }\n  },\n  {\n   \"item\": \"record-13\",\n   \"fault\": \"The remedy says that supplying scope, categories and importance skips consolidation, but `parallel_analyze` still consolidates such a save whenever a similar record exists, so the private record can still be made public.\",\n   \"edits\": [\n    {\n     \"old\": \"Use a separate store for each user instead of relying on `private`.\",\n     \"new\": \"Pass `scope`, `categories` and `importance` on every save, which inserts directly without consolidation, or use a separate store for each user.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/memory/encoding_flow.py\",\n    \"function\": \"EncodingFlow.parallel_analyze\",\n    \"quote\": \"                elif fields_provided and has_similar:\"\n   }\n  },\n  {\n   \"item\": \"record-10\",\n   \"fault\": \"The record calls `RAISE` the default failure policy, but the policy falls back to `WARN`, so a coworker's tool failure raises `ToolExecutionFailedError` only when the user opts in.\",\n   \"edits\": [\n    {\n     \"old\": \"including `ToolExecutionFailedError` under `RAISE`.\",\n     \"new\": \"including `ToolExecutionFailedError` when one of its tools fails under the default `RAISE` policy.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/tools/tool_failure.py\",\n    \"function\": \"resolve_tool_failure_policy\",\n    \"quote\": \"    return ToolFailurePolicy.WARN\"\n   }\n  },\n  {\n   \"item\": \"record-1\",\n   \"fault\": \"The record limits the problem to near-duplicates scoring at least 0.98, which is the in-batch dedup threshold, but consolidation against stored records starts at 0.85, so merely similar content also triggers it.\",\n   \"edits\": [\n    {\n     \"old\": \"saves content scoring at least 0.85 against\",\n     \"new\": \"saves near-duplicate content, scoring at least 0.98 against\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/memory/unified_memory.py\",\n    \"function\": \"\",\n    \"quote\": \"        default=0.85,\"\n   }\n  },\n  {\n   \"item\": \"record-8\",\n   \"fault\": \"The record extends the defect to the synchronous `invoke` and `ToolUsage.use` path, but `invoke` detects a returned coroutine and runs it, so async tools work there.\",\n   \"edits\": [\n    {\n     \"old\": \"`ainvoke` returns an async `@tool` function's coroutine without running it\",\n     \"new\": \"Structured tools return an async `@tool` function's coroutine without running it\"\n    },\n    {\n     \"old\": \"reaches `ainvoke`, through a direct call to it or `ToolUsage.ause`, or the deprecated `CrewAgentExecutor`'s async text loop.\",\n     \"new\": \"reaches `ainvoke` or `invoke`, through a direct call, `ToolUsage.ause` or `ToolUsage.use`, or an executor's text loop.\"\n    },\n    {\n     \"old\": \"`ainvoke` runs the synchronous `Tool._run` wrapper and returns its coroutine unawaited. The tool body does not run, and `ause` reports\",\n     \"new\": \"Either method runs the synchronous `Tool._run` wrapper and returns its coroutine unawaited. The tool body does not run, and `ToolUsage` reports\"\n    },\n    {\n     \"old\": \"Use the default executor, call `arun` or `invoke`, or subclass\",\n     \"new\": \"Call `arun`, or subclass\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/tools/structured_tool.py\",\n    \"function\": \"CrewStructuredTool.invoke\",\n    \"quote\": \"            return asyncio.run(result)\"\n   }\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 56784,
          "completion_tokens": 1390,
          "total_tokens": 58174,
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
  checksum: c104f5823801
  messages:
  - user, 227135 characters, digest f9a112c9
  step: tools-memory/seed/1
version: 1
