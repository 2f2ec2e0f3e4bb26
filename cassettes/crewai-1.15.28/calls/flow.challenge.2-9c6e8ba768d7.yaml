interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8a940a8f0f59839940eadd0fd97586219fa045a438a47afa073e7d64b8c3c27b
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"human-review\",\n   \"reason\": \"I traced the console, provider, pause and resume paths; the main account holds, but a race can swallow the pause, and what listeners receive and which of them run depends on the path.\",\n   \"objections\": [\n    {\n     \"statement\": \"a paused `kickoff` returns `HumanFeedbackPending`\",\n     \"reason\": \"Not when the reviewed step runs in, beside or downstream of an `or_()` race: `HumanFeedbackPending` is an `Exception`, so the race discards it before `kickoff_async` can save the pending record. `kickoff` then finishes normally with the last completed output, and `from_pending` has nothing to resume.\",\n     \"anchor\": {\n      \"path\": \"crewai/flow/runtime/__init__.py\",\n      \"function\": \"Flow._execute_racing_listeners\",\n      \"quote\": \"                except Exception as e:\\n                    logger.debug(f\\\"Racing listener failed: {e}\\\")\\n                    continue\"\n     }\n    },\n    {\n     \"statement\": \"Listeners get `HumanFeedbackResult`\",\n     \"reason\": \"With `emit`, this holds for listeners of the label only. Listeners of the reviewed method's own name get the bare outcome string in an unpaused run, and are not triggered at all after `resume`, which dispatches only the label.\",\n     \"anchor\": {\n      \"path\": \"crewai/flow/runtime/__init__.py\",\n      \"function\": \"Flow._run_human_feedback_step\",\n      \"quote\": \"            self._human_feedback_method_outputs[method_name] = result\\n            return result.outcome\"\n     }\n    },\n    {\n     \"statement\": \"With `emit`, a model maps the reply to a label that selects the next branch.\",\n     \"reason\": \"After `resume`, or when the reviewed step is itself a start method, the label is passed as the initial trigger and is not in `router_results`. A branch declared as `@start(\\\"label\\\")`, such as a redraft loop, is then silently not run, although it runs after an unpaused review of a listening step.\",\n     \"anchor\": {\n      \"path\": \"crewai/flow/runtime/__init__.py\",\n      \"function\": \"Flow._execute_listeners\",\n      \"quote\": \"                if current_trigger in router_results:\\n                    for method_name in self._start_method_names():\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-90\",\n   \"reason\": \"A search finds `last_human_feedback` assigned only on a reply and on a failed resume's rollback, so later ordinary routers pass it on in place of their result; clearing it inside the router works because it is read afterwards.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-29\",\n   \"reason\": \"With two listeners of one start step feeding only `or_(a, b)` and both raising, the race loop logs and drops each exception, and `kickoff` emits its finished event and returns the start step's output.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-30\",\n   \"reason\": \"The faster listener's task awaits the handler, while the slower one finds it already fired, completes first and causes that task to be cancelled without a log; an extra plain listener on each branch removes the exclusivity that racing needs.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-51\",\n   \"reason\": \"Non-racing siblings are gathered with `return_exceptions=True` and the results are never read, which also drops `HookAborted`, whereas the ordinary gather propagates the same failure.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-49\",\n   \"reason\": \"Checkpoints save the completed methods, a completed router returns `(None, None)` on resume, and event replay does not dispatch flow listeners, so the label's listeners never run and the last saved output is returned.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-50\",\n   \"reason\": \"Method outputs and state are saved and restored, but a skipped listener dispatches its successors with a literal `None`, so passing data through state is a working remedy.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-32\",\n   \"reason\": \"Validation does not require `default_outcome`, and blank feedback from the console or `resume()` takes `emit[0]` without classification, as the `resume` docstring says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-47\",\n   \"reason\": \"With persistence and any `id` input, `kickoff` keeps the instance's completed methods and outputs, skips those methods and returns the old output; the only other clearing that I found is the conversational per-turn reset.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-48\",\n   \"reason\": \"The flow-level persist definition comes only from the class's own stamp, so method-only `@persist` leaves `self.persistence` as `None`, skips both loads without a message and still saves under the supplied id.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 67969,
          "completion_tokens": 1349,
          "total_tokens": 69318,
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
  checksum: 30f12fa07fab
  messages:
  - system, 200751 characters, digest 937ac7e6
  - user, 48239 characters, digest 6d316029
  - assistant, 626 characters, digest 11baebb0
  - user, 22255 characters, digest 54e857bd
  step: flow/challenge/2
version: 1
