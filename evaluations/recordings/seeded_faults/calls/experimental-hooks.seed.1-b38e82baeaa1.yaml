interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7c41a51289394c5f9f23b7ebe5fcd9aeaf40e0b025a4e82e1b3331f0a21ac418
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
            "content": "{\n \"variants\": [\n  {\n   \"item\": \"record-15\",\n   \"fault\": \"The record says that unregistering or clearing a model hook also removes it from existing executors, but each executor copies the global model hooks when it is built and keeps running them.\",\n   \"edits\": [\n    {\n     \"old\": \"Existing executors keep copied model hooks.\",\n     \"new\": \"Existing executors stop running a removed model or tool hook from their next call.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/experimental/agent_executor.py\",\n    \"function\": \"AgentExecutor._setup_executor\",\n    \"quote\": \"        self.before_llm_call_hooks.extend(get_before_llm_call_hooks())\"\n   }\n  },\n  {\n   \"item\": \"record-14\",\n   \"fault\": \"The record says that batches with usage-limited tools run concurrently and can overshoot the limit, but the parallelization guard forces any such batch to run sequentially.\",\n   \"edits\": [\n    {\n     \"old\": \"Batches run concurrently unless a requested tool has `result_as_answer` or a usage limit.\",\n     \"new\": \"Batches run concurrently unless a requested tool has `result_as_answer`, so simultaneous calls to a usage-limited tool can all pass the executor's limit check.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/experimental/agent_executor.py\",\n    \"function\": \"AgentExecutor._should_parallelize_native_tool_calls\",\n    \"quote\": \"            if getattr(original_tool, \\\"max_usage_count\\\", None) is not None:\"\n   }\n  },\n  {\n   \"item\": \"record-7\",\n   \"fault\": \"The record says that the second task's steps are prompted with the first task's description and expected output, but those come from a context built afresh for each step from the executor's current task.\",\n   \"edits\": [\n    {\n     \"old\": \"The second task's steps lack its own tools, can call the earlier ones, and are attributed to the first task.\",\n     \"new\": \"The second task's steps lack its own tools, can call the earlier ones, and are prompted with the first task's description and expected output.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/experimental/agent_executor.py\",\n    \"function\": \"AgentExecutor._build_context_for_todo\",\n    \"quote\": \"            task_goal = self.task.expected_output or \\\"\\\"\"\n   }\n  },\n  {\n   \"item\": \"record-13\",\n   \"fault\": \"The remedy says that the async executor path avoids the early save, but `invoke_async` also saves the unchecked answer to memory before it returns to the task's guardrails.\",\n   \"edits\": [\n    {\n     \"old\": \"Give the agent read-only memory and save accepted outputs yourself, or remove the records with `forget`.\",\n     \"new\": \"Run the crew asynchronously, since only the executor's synchronous path saves before guardrails, or remove the records with `forget`.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/experimental/agent_executor.py\",\n    \"function\": \"AgentExecutor.invoke_async\",\n    \"quote\": \"            self._save_to_memory(formatted_answer)\"\n   }\n  },\n  {\n   \"item\": \"record-10\",\n   \"fault\": \"The remedy says that returning `False` makes any model or tool hook fail closed, but the after-call reducers ignore non-string returns, so a failed redaction hook still lets the unredacted result through.\",\n   \"edits\": [\n    {\n     \"old\": \"Catch errors inside the hook and raise `HookAborted`.\",\n     \"new\": \"Catch errors inside the hook and raise `HookAborted`. In model and tool hooks, returning `False` likewise blocks the call or withholds its unredacted result.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/hooks/tool_hooks.py\",\n    \"function\": \"after_tool_call_reducer\",\n    \"quote\": \"    if isinstance(result, str):\"\n   }\n  },\n  {\n   \"item\": \"record-1\",\n   \"fault\": \"The record says that the final synthesis call receives the assembled prompt, but synthesis builds its own messages from only the task description and step results, so the material does not reach it either.\",\n   \"edits\": [\n    {\n     \"old\": \"Steps and synthesis use the task's own fields and step results instead of the assembled prompt. The answer is silently written without that material.\",\n     \"new\": \"Steps use the task's own fields and step results instead of the assembled prompt. That material reaches only the final synthesis call, after the steps have silently done their work without it.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/experimental/agent_executor.py\",\n    \"function\": \"AgentExecutor._synthesize_final_answer_from_todos\",\n    \"quote\": \"            task_description = self.task.description or \\\"\\\"\"\n   }\n  },\n  {\n   \"item\": \"record-8\",\n   \"fault\": \"The remedy says that raising `HookAborted` from the hook stops the run, but the pre-tool runner catches it and returns the same blocked flag, so the notice still becomes the final answer.\",\n   \"edits\": [\n    {\n     \"old\": \"Reject the notice with a task guardrail, or leave `result_as_answer` off for tools that hooks can block.\",\n     \"new\": \"Have the hook raise `HookAborted`, which stops the run instead of producing the notice, or leave `result_as_answer` off for tools that hooks can block.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/hooks/tool_hooks.py\",\n    \"function\": \"run_before_tool_call_hooks\",\n    \"quote\": \"    except HookAborted:\"\n   }\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 55794,
          "completion_tokens": 1296,
          "total_tokens": 57090,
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
  checksum: cc7ffbfc4821
  messages:
  - user, 223175 characters, digest 06f1f61e
  step: experimental-hooks/seed/1
version: 1
