interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c7402936da51b5daacd2b84619dbe14308fa59fddbf36595f5619f7ec2b0d1dc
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-41\",\n   \"consequence\": \"Unless an expected tool went uncalled, the step returns tool output or a timeout message with `success=True`. Bare `planning=True` uses the heuristic observer, which accepts it. A model observer, if enabled, may reject it.\",\n   \"remedy\": \"Pass a `PlanningConfig` with higher limits and `observe_steps=True`, so that a model judges step results.\",\n   \"anchors\": [\n    {\"path\": \"crewai/agents/step_executor.py\", \"function\": \"StepExecutor.execute\", \"quote\": \"            elapsed = time.monotonic() - start_time\\n            return StepResult(\\n                success=True,\\n                result=result_text,\"},\n    {\"path\": \"crewai/agents/step_executor.py\", \"function\": \"StepExecutor._execute_native\", \"quote\": \"        return \\\"\\\\n\\\".join(filter(None, accumulated_results))\"},\n    {\"path\": \"crewai/agents/step_executor.py\", \"function\": \"StepExecutor._execute_text_parsed\", \"quote\": \"                    return last_tool_result or f\\\"Step timed out after {elapsed:.0f}s\\\"\"},\n    {\"path\": \"crewai/agents/planner_observer.py\", \"function\": \"PlannerObserver.heuristic_observation\", \"quote\": \"            step_completed_successfully=step_success,\"}\n   ]\n  },\n  {\n   \"item\": \"lead-93\",\n   \"remedy\": \"Omit `categories`, or intersect the two lists yourself before calling. To keep records apart, use separate stores.\"\n  },\n  {\n   \"item\": \"lead-13\",\n   \"label\": \"Deep recall with a long query can return memories outside the requested scope\",\n   \"trigger\": \"Call deep `Memory.recall` or `MemoryScope.recall` with a query reaching `query_analysis_threshold` (default 200 characters).\",\n   \"consequence\": \"Suggested scopes are searched without a containment check. If the requested scope has no children, the code offers the model `/`, and searches `/` itself if analysis fails. Non-private records of other users or crews in the same store can be returned.\",\n   \"remedy\": \"Use `depth=\\\"shallow\\\"`, raise `query_analysis_threshold` above the query's length, or use separate stores.\",\n   \"anchors\": [\n    {\"path\": \"crewai/memory/recall_flow.py\", \"function\": \"RecallFlow.filter_and_chunk\", \"quote\": \"        if analysis and analysis.suggested_scopes:\\n            candidates = [s for s in analysis.suggested_scopes if s]\"},\n    {\"path\": \"crewai/memory/recall_flow.py\", \"function\": \"RecallFlow._do_search\", \"quote\": \"            raw = self._storage.search(\\n                embedding,\\n                scope_prefix=scope,\"},\n    {\"path\": \"crewai/memory/recall_flow.py\", \"function\": \"RecallFlow.analyze_query_step\", \"quote\": \"            available = self._storage.list_scopes(self.state.scope or \\\"/\\\")\\n            if not available:\\n                available = [\\\"/\\\"]\"},\n    {\"path\": \"crewai/memory/analyze.py\", \"function\": \"analyze_query\", \"quote\": \"        scopes = (available_scopes or [\\\"/\\\"])[:5]\\n        return QueryAnalysis(\\n            keywords=[],\\n            suggested_scopes=scopes,\"}\n   ]\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"step-observation\",\n   \"summary\": \"This route is opt-in through the agent's `planning` or `planning_config`. Bare `planning=True` selects low effort, where a heuristic copies the execution's success flag, assuming success if none is found. With a `PlanningConfig` at medium (that class's default) or high effort, a model judges each step's result and the remaining plan. An explicit `observe_steps` overrides this choice. A failed model call counts as success; an unparseable reply counts as failure. Sequential steps go to a handler chosen by effort. Parallel steps are marked completed or failed directly. The verdict does not verify the result.\",\n   \"delegated_visibility\": \"When enabled, the observing model sees task, step, result, remaining steps and 200-character earlier results, but not the execution's success flag or error.\",\n   \"rows\": [\n    {\n     \"function\": \"check/evidence production\",\n     \"relation\": \"no content change\",\n     \"target\": \"execution's success flag to a verdict, when model observation is off\",\n     \"evaluator\": \"code that copies the flag and ignores the result text\",\n     \"force\": \"advisory\",\n     \"warrant\": \"the verdict repeats the flag, or assumes success without one\",\n     \"mismatch\": \"none\"\n    },\n    {\n     \"function\": \"check/evidence production\",\n     \"relation\": \"truth-apt transformation: indeterminate\",\n     \"target\": \"step result and remaining plan to a verdict, when model observation is on\",\n     \"evaluator\": \"the planning model, else the agent's model\",\n     \"force\": \"advisory\",\n     \"warrant\": \"a model judged the step, or a default applied\",\n     \"mismatch\": \"the call-failure warning announces a conservative replan, but success is returned\"\n    },\n    {\n     \"function\": \"disposition/acceptance\",\n     \"relation\": \"no content change\",\n     \"target\": \"verdict to a parallel step's status\",\n     \"evaluator\": \"code reading `step_completed_successfully`\",\n     \"force\": \"enforcing\",\n     \"warrant\": \"the status matches the verdict, even if execution failed\",\n     \"mismatch\": \"none\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 59958,
          "completion_tokens": 1270,
          "total_tokens": 61228,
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
  checksum: 1893a974fe5c
  messages:
  - system, 214592 characters, digest df289a9c
  - user, 25239 characters, digest af80b505
  step: agents-memory/revise/1
version: 1
