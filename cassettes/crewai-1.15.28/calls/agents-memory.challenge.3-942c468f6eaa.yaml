interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5d12133304c9d6cda328cccbddd92d0c2ac6e96f8020264b0318d960ee1d855a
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"step-observation\",\n   \"reason\": \"I traced agent setup, both observers and the sequential and parallel handlers; the mechanics hold, but bare `planning=True` gives low effort and the heuristic, so no model judges its steps.\",\n   \"objections\": [\n    {\n     \"statement\": \"At the default medium effort, a model judges each step's result and the remaining plan.\",\n     \"reason\": \"Medium is only the default of a `PlanningConfig` that the user supplies (or that the deprecated `reasoning=True` builds). With bare `planning=True` the agent builds a low-effort config, so no model judges any step and the heuristic just copies the execution's success flag.\",\n     \"anchor\": {\n      \"path\": \"crewai/agent/core.py\",\n      \"function\": \"Agent.post_init_setup\",\n      \"quote\": \"            self.planning_config = PlanningConfig(\\n                reasoning_effort=\\\"low\\\",\\n                max_attempts=1,\\n            )\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-95\",\n   \"reason\": \"`resolve_memory` turns `False` into `None`, and saving, recall and the memory tools all then fall back to the crew's memory; an agent's own read-only memory takes precedence and stops the save.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-9\",\n   \"reason\": \"`AgentExecutor.invoke` saves before the task runs its guardrails, the guardrail loop withdraws nothing and calls `execute_task` again, and `Memory.recall` drains pending writes, so the rejected statements can be recalled.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-40\",\n   \"reason\": \"With model observation on, any exception other than `HookAborted` yields a success verdict, and the sequential and parallel handlers mark the step complete without reading the execution's flag; the warning and event are as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-41\",\n   \"reason\": \"Both step loops return normally at their limits and `execute` reports `success=True`, but the model observer is not the default under bare `planning=True`, where the unfinished step is accepted unjudged.\",\n   \"objections\": [\n    {\n     \"statement\": \"the default model observer may reject it\",\n     \"reason\": \"Bare `planning=True` builds a low-effort config, which uses the heuristic and marks the unfinished step complete. A model observer runs only with a `PlanningConfig` at medium or high effort, or with `observe_steps=True`.\",\n     \"anchor\": {\n      \"path\": \"crewai/agent/core.py\",\n      \"function\": \"Agent.post_init_setup\",\n      \"quote\": \"            self.planning_config = PlanningConfig(\\n                reasoning_effort=\\\"low\\\",\\n                max_attempts=1,\\n            )\"\n     }\n    },\n    {\n     \"statement\": \"keep model observation on\",\n     \"reason\": \"With bare `planning=True` model observation is off, so there is nothing to keep on. The user must turn it on by passing a `PlanningConfig` with medium or high effort, or with `observe_steps=True`.\",\n     \"anchor\": {\n      \"path\": \"crewai/experimental/agent_executor.py\",\n      \"function\": \"AgentExecutor._should_observe_steps\",\n      \"quote\": \"        if config is not None and config.reasoning_effort == \\\"low\\\":\\n            return False\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-93\",\n   \"reason\": \"The caller's categories replace the slice's and reach the storage filter as stated, but the advice to rely on scopes for separation does not hold at the slice's default deep depth.\",\n   \"objections\": [\n    {\n     \"statement\": \"Use separate scopes for separation.\",\n     \"reason\": \"`MemorySlice.recall` defaults to deep recall, where a query of 200 characters or more has its scope replaced by unchecked suggested scopes, and `/` is the one offered for a scope without children. Separate scopes therefore do not ensure separation; separate stores do.\",\n     \"anchor\": {\n      \"path\": \"crewai/memory/recall_flow.py\",\n      \"function\": \"RecallFlow.filter_and_chunk\",\n      \"quote\": \"        if analysis and analysis.suggested_scopes:\\n            candidates = [s for s in analysis.suggested_scopes if s]\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"low\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-92\",\n   \"reason\": \"Both branches of `_do_search` log and skip a raising search, such as LanceDB's dimension mismatch, and `Memory.recall` returns the remainder with a completed event, while shallow recall has no such skip.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-74\",\n   \"reason\": \"`time_filter` is parsed with its offset intact and stored `created_at` values come back naive, so the comparison raises inside `_search_one` and every search with hits is skipped under the storage-failure warning.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-13\",\n   \"reason\": \"Suggested scopes reach storage unchecked, `/` removes the scope filter and `Memory.recall` does not filter afterwards, but the code itself supplies `/` for an empty or childless scope, so the leak needs no stray model suggestion.\",\n   \"objections\": [\n    {\n     \"statement\": \"where the model suggests an outside scope such as `/`\",\n     \"reason\": \"When the requested scope is empty or has no children, `analyze_query_step` itself offers `[\\\"/\\\"]` as the only available scope, so a model that follows the schema picks it. If the analysis call fails, the fallback uses that same list as `suggested_scopes`, and the whole store is searched with no model suggestion at all.\",\n     \"anchor\": {\n      \"path\": \"crewai/memory/analyze.py\",\n      \"function\": \"analyze_query\",\n      \"quote\": \"        scopes = (available_scopes or [\\\"/\\\"])[:5]\\n        return QueryAnalysis(\\n            keywords=[],\\n            suggested_scopes=scopes,\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-15\",\n   \"reason\": \"LanceDB's `list_scopes` returns only children, and each is searched by its own prefix, so records stored directly in the parent are never matched, while shallow recall searches the parent's prefix.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-84\",\n   \"reason\": \"Wholly non-Latin names sanitize to `unknown`, and crew, flow and agent roots are built from that value alone, so they share `/crew/unknown`, `/flow/unknown` or one agent scope.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 79678,
          "completion_tokens": 1734,
          "total_tokens": 81412,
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
  checksum: 6d5619910b95
  messages:
  - system, 216858 characters, digest 19b07309
  - user, 55866 characters, digest 7de0b356
  - assistant, 706 characters, digest 6ff93025
  - user, 23657 characters, digest 7707f714
  - assistant, 642 characters, digest 178e229a
  - user, 20972 characters, digest 961e2961
  step: agents-memory/challenge/3
version: 1
