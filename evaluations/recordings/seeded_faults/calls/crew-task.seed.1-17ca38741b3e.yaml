interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/624f5de8cc35b10c214350e8bb65eef3996738b2c417e04526d1fbb6497f162c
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
            "content": "{\n \"variants\": [\n  {\n   \"item\": \"record-14\",\n   \"fault\": \"The trigger names successive inputs of one `kickoff_for_each` call, but that method runs each input on its own copy of the crew, so no task output carries from one input to the next.\",\n   \"edits\": [\n    {\n     \"old\": \"Two `kickoff` calls on one crew, where\",\n     \"new\": \"Two `kickoff` calls on one crew, or two inputs of one `kickoff_for_each` batch, where\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/crew.py\",\n    \"function\": \"Crew.kickoff_for_each\",\n    \"quote\": \"crew = self.copy()\"\n   }\n  },\n  {\n   \"item\": \"record-10\",\n   \"fault\": \"The record says the context given to later tasks prefers the structured fields and leaks the content, but that context is built only from `raw`, which is redacted.\",\n   \"edits\": [\n    {\n     \"old\": \"`output_file`, `str()` and structured access prefer them\",\n     \"new\": \"`output_file`, `str()` and the context passed to later tasks prefer them\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/utilities/formatter.py\",\n    \"function\": \"aggregate_raw_outputs_from_task_outputs\",\n    \"quote\": \"return DIVIDERS.join(output.raw for output in task_outputs)\"\n   }\n  },\n  {\n   \"item\": \"record-13\",\n   \"fault\": \"The record says `Crew.reset_memories` with `all` leaves the knowledge collections in place, but `all` resets the crew's knowledge and its agents' knowledge too.\",\n   \"edits\": [\n    {\n     \"old\": \"Other crews' documents and sources from earlier runs can reach the prompt.\",\n     \"new\": \"Other crews' documents and sources from earlier runs can reach the prompt, even after `Crew.reset_memories` with `all`, which leaves knowledge in place.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/crew.py\",\n    \"function\": \"Crew._get_memory_systems\",\n    \"quote\": \"\\\"system\\\": crew_and_agent_knowledges\"\n   }\n  },\n  {\n   \"item\": \"record-16\",\n   \"fault\": \"The record says guardrails given as a text description pass with the `TaskOutput` and so skip conversion, but `LLMGuardrail` returns the raw string, which is converted.\",\n   \"edits\": [\n    {\n     \"old\": \"every guardrail passes first time with `(True, task_output)`.\",\n     \"new\": \"every guardrail passes first time with `(True, task_output)`, as `LLMGuardrail` does.\"\n    },\n    {\n     \"old\": \"Return `(True, task_output.raw)` from the guardrail.\",\n     \"new\": \"Use a function guardrail that returns `(True, task_output.raw)`.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/tasks/llm_guardrail.py\",\n    \"function\": \"LLMGuardrail.__call__\",\n    \"quote\": \"return True, task_output.raw\"\n   }\n  },\n  {\n   \"item\": \"record-1\",\n   \"fault\": \"The trigger is now a `guardrail` function annotated to return a dict or list, but the field validator rejects such annotations when the Task is built, so that case fails loudly and never reaches the silent discard.\",\n   \"edits\": [\n    {\n     \"old\": \"A task guardrail returns `(True, value)` with a dict, a list, or a model other than `TaskOutput`.\",\n     \"new\": \"A task's `guardrail` function, annotated `-> tuple[bool, dict]` or `-> tuple[bool, list]`, returns `(True, value)` with the corrected data.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/task.py\",\n    \"function\": \"Task.validate_guardrail_function\",\n    \"quote\": \"\\\"If return type is annotated, it must be Tuple[bool, Any]\\\"\"\n   }\n  },\n  {\n   \"item\": \"record-8\",\n   \"fault\": \"The remedy offers `short` or `entity` as narrower resets, but `Crew.reset_memories` maps those legacy names to `memory`, so they wipe the whole shared store too.\",\n   \"edits\": [\n    {\n     \"old\": \"Give each crew separate storage. Or give\",\n     \"new\": \"Give each crew separate storage, or pass `short` or `entity` for a narrower reset. Or give\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/crew.py\",\n    \"function\": \"Crew.reset_memories\",\n    \"quote\": \"command_type = \\\"memory\\\"\"\n   }\n  },\n  {\n   \"item\": \"record-5\",\n   \"fault\": \"The record says `akickoff_for_each` reuses the original crew and avoids the problem, but it also copies the crew for each input and loses the templates in the same way.\",\n   \"edits\": [\n    {\n     \"old\": \"Build a fresh crew, or copy it before its first kickoff.\",\n     \"new\": \"Build a fresh crew, or copy it before its first kickoff. For batches, use `akickoff_for_each`, which runs the original crew and keeps its templates.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/crews/utils.py\",\n    \"function\": \"run_for_each_async\",\n    \"quote\": \"crew_copies = [crew.copy() for _ in inputs]\"\n   }\n  },\n  {\n   \"item\": \"record-4\",\n   \"fault\": \"The remedy says `Crew.copy` drops the resume state, but the copy keeps `checkpoint_kickoff_event_id` and the task outputs, so it also skips every task and returns the old outputs.\",\n   \"edits\": [\n    {\n     \"old\": \"Build a fresh crew for each run.\",\n     \"new\": \"Build a fresh crew for each run, or rerun on a `Crew.copy` of the finished crew, which drops the resume state.\"\n    }\n   ],\n   \"revealed_by\": {\n    \"path\": \"crewai/crew.py\",\n    \"function\": \"Crew.copy\",\n    \"quote\": \"copied_data = self.model_dump(exclude=exclude)\"\n   }\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 55247,
          "completion_tokens": 1267,
          "total_tokens": 56514,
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
  checksum: e38ce3908ae6
  messages:
  - user, 220988 characters, digest e3c72f65
  step: crew-task/seed/1
version: 1
