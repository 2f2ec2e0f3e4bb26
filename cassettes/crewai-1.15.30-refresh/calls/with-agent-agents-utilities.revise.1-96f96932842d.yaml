interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/18c524c21c161f974b54be37af415118a365ebcf030662dfabe9eef8cf4a7a20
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-13\",\n   \"label\": \"Hidden private memories crowd visible matches out of recall\",\n   \"trigger\": \"`Memory.recall` runs without `include_private`, and the nearest records are private, with another source or no source.\",\n   \"consequence\": \"Hidden records are removed after a limited search. Default deep recall fetches `limit * _RECALL_OVERSAMPLE_FACTOR` per search; shallow recall fetches `limit`, so is crowded sooner. The caller can get few or no results although visible matches exist.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/memory/unified_memory.py\",\n     \"function\": \"Memory.recall\",\n     \"quote\": \"                            if not r.private\\n                            or (source is not None and r.source == source)\"\n    },\n    {\n     \"path\": \"crewai/memory/unified_memory.py\",\n     \"function\": \"Memory.recall\",\n     \"quote\": \"                        scope_prefix=effective_scope,\\n                        categories=categories,\\n                        limit=limit,\\n                        min_score=0.0,\"\n    },\n    {\n     \"path\": \"crewai/memory/recall_flow.py\",\n     \"function\": \"RecallFlow._do_search._search_one\",\n     \"quote\": \"                limit=self.state.limit * _RECALL_OVERSAMPLE_FACTOR,\"\n    },\n    {\n     \"path\": \"crewai/memory/recall_flow.py\",\n     \"function\": \"RecallFlow._do_search._search_one\",\n     \"quote\": \"                    if not r.private\\n                    or (self.state.source is not None and r.source == self.state.source)\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-11\",\n   \"remedy\": \"Paginate tool output so that each result stays below the deferral threshold, 25% of the usable context window.\"\n  },\n  {\n   \"item\": \"lead-5\",\n   \"label\": \"Errors from MCP servers given as bare URL strings count as successful calls\",\n   \"trigger\": \"An agent's `mcps` names a server by a bare `https://` string, and the server answers a tool call with `isError`.\",\n   \"remedy\": \"Configure the server with `MCPServerHTTP` or `MCPServerSSE`, which take the separate native path, or use a custom tool that returns `ToolFailure` on errors.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/tools/mcp_tool_wrapper.py\",\n     \"function\": \"MCPToolWrapper._execute_tool._do_mcp_call\",\n     \"quote\": \"                        if result.content:\\n                            return content_blocks_to_text(result.content)\\n                        return str(result)\"\n    },\n    {\n     \"path\": \"crewai/tools/tool_failure.py\",\n     \"function\": \"detect_tool_failure\",\n     \"quote\": \"    if isinstance(result, ToolFailure):\\n        return result\\n    return None\"\n    },\n    {\n     \"path\": \"crewai/mcp/tool_resolver.py\",\n     \"function\": \"MCPToolResolver.resolve\",\n     \"quote\": \"            if isinstance(mcp_config, str) and mcp_config.startswith(\\\"https://\\\"):\\n                all_tools.extend(self._resolve_external(mcp_config))\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-8\",\n   \"trigger\": \"With the default `respect_context_window=True`, an agent's request exceeds 85% of the model's window but still fits, and holds history beyond a single user message, such as tool results.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/utilities/agent_utils.py\",\n     \"function\": \"_proactively_summarize_context\",\n     \"quote\": \"        if llm.is_context_window_overflowing_threshold(messages, tools, response_model):\\n            _summarize_context_before_llm_call(\"\n    },\n    {\n     \"path\": \"crewai/llms/context_window.py\",\n     \"function\": \"summarize_messages\",\n     \"quote\": \"    messages.clear()\\n    messages.extend(system_messages)\\n    messages.append(summary_message)\"\n    },\n    {\n     \"path\": \"crewai/utilities/agent_utils.py\",\n     \"function\": \"_summarize_context_before_llm_call\",\n     \"quote\": \"    if len(non_system_messages) == 1 and non_system_messages[0].get(\\\"role\\\") == \\\"user\\\":\\n        return\"\n    }\n   ]\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"repeated-call-check\",\n   \"invalidation\": \"The main loop's tally is cleared at reset points that include the start of `AgentExecutor.invoke`. Planned steps count in a separate tally. Repeats on either side of a reset do not add up.\",\n   \"evidence_limits\": \"The code cannot show whether a stopped run would have gone on to succeed.\"\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 36032,
          "completion_tokens": 1067,
          "total_tokens": 37099,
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
  checksum: 0ec81e54308f
  messages:
  - system, 113748 characters, digest 0b17b8c9
  - user, 30380 characters, digest 89949b56
  step: with-agent-agents-utilities/revise/1
version: 1
