interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4f4b053864b2f2530181c04d9300d2976e55f99a57521aaef4bd33c081d0c1a2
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-26\",\n   \"consequence\": \"`parse` gives `Final Answer:` priority over the action and raises no error, so nothing is trimmed and the tool does not run. The output is the text after the last `Final Answer:`, which omits the invented observation.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/agents/parser.py\",\n     \"function\": \"parse\",\n     \"quote\": \"    if includes_answer:\\n        final_answer = text.split(FINAL_ANSWER_ACTION)[-1].strip()\"\n    },\n    {\n     \"path\": \"crewai/utilities/agent_utils.py\",\n     \"function\": \"process_llm_response\",\n     \"quote\": \"            format_answer(answer)\\n        except OutputParserError as e:\\n            if FINAL_ANSWER_AND_PARSABLE_ACTION_ERROR_MESSAGE in e.error:\\n                answer = answer.split(\\\"Observation:\\\")[0].strip()\"\n    },\n    {\n     \"path\": \"crewai/utilities/agent_utils.py\",\n     \"function\": \"format_answer\",\n     \"quote\": \"        return parse(answer)\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-67\",\n   \"name\": \"double-encoded-json\",\n   \"label\": \"Without function calling, JSON conversion double-encodes the reply and fails the task\",\n   \"trigger\": \"A task with `output_json` and no guardrail needs model conversion, and the converting model lacks function calling.\",\n   \"consequence\": \"`to_json` and `ato_json` apply `json.dumps` to the reply text without checking the schema. The task decodes that to a string, which `TaskOutput` rejects as `json_dict`. The task raises `ValidationError`, even if the reply was valid JSON.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/utilities/converter.py\",\n     \"function\": \"Converter.to_json\",\n     \"quote\": \"            return json.dumps(self.llm.call(self._build_messages()))\"\n    },\n    {\n     \"path\": \"crewai/utilities/converter.py\",\n     \"function\": \"Converter.ato_json\",\n     \"quote\": \"            return json.dumps(await self.llm.acall(self._build_messages()))\"\n    },\n    {\n     \"path\": \"crewai/task.py\",\n     \"function\": \"Task._unpack_model_output\",\n     \"quote\": \"                return None, json.loads(model_output)\"\n    },\n    {\n     \"path\": \"crewai/tasks/task_output.py\",\n     \"function\": \"\",\n     \"quote\": \"    json_dict: dict[str, Any] | None = Field(\"\n    }\n   ]\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"structured-output\",\n   \"immediate_return\": \"An object or dictionary. Exhausted retries raise `ConverterError` for `output_pydantic`, but return the original text for `output_json`. Without function calling or a guardrail, an `output_json` rewrite decodes to a string, so the task raises `ValidationError`.\",\n   \"selection_predicate\": \"A task accepts a result that is already a Pydantic object without checking its class or calling the converter. When text is converted, a `converter_cls`, if set, bypasses direct parsing.\",\n   \"activation\": \"A task without a guardrail converts its text answer at once. With a guardrail, the first text answer reaches it unconverted, with `pydantic` and `json_dict` as None; the schema stays unchecked unless guardrail handling converts it later. The default executor's `call_llm_and_parse` gives the provider `response_model` only if the agent has no tools. Providers given it parse earlier; OpenAI streaming failures can return empty or raw text.\",\n   \"evidence_limits\": \"What a rewrite preserves is unknown. The retry limit, other providers and the body of `Task._invoke_guardrail_function` were not shown.\"\n  },\n  {\n   \"item\": \"training-distillation\",\n   \"summary\": \"Opt-in through `Crew.train`; an ordinary kickoff does not run it. The agent's own model reads one record per iteration: an initial output, human feedback and a revised output. It writes suggestions, a quality score and a summary, which the crew saves in a pickle file. If structured conversion fails after retries, the model is asked for each field separately. That fallback takes the reply's first number as the score, or 0.0 if there is none. The result is a model's reading of the feedback. The evaluator does not test whether the suggestions help.\",\n   \"later_read_back\": \"`Agent._use_trained_data` loads `Crew.trained_agents_file`, else the file named by an environment variable, else the default file. Advice trained into any other `filename` is silently unused. It finds the entry by role and appends only the suggestions to the task prompt, as mandatory instructions. A missing or empty file adds nothing.\",\n   \"selection_predicate\": \"One record is kept per agent and iteration, and new feedback replaces it. For an agent with several tasks, only each iteration's last feedback reaches the evaluator. The evaluator applies no score threshold.\",\n   \"invalidation\": \"On a training error, `Crew.train` clears both the target file and the collected feedback, so a failed retraining leaves no advice in that file, old or new. Loading checks no age.\",\n   \"evidence_limits\": \"The setup at the start of `Crew.train` and the body of `CrewTrainingHandler` were not shown.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/utilities/evaluators/task_evaluator.py\",\n     \"function\": \"TaskEvaluator.evaluate_training_data\",\n     \"quote\": \"            if not all([improved_output, initial_output, human_feedback]):\"\n    },\n    {\n     \"path\": \"crewai/utilities/evaluators/task_evaluator.py\",\n     \"function\": \"TaskEvaluator.evaluate_training_data\",\n     \"quote\": \"        return cast(TrainingTaskEvaluation, converter.to_pydantic())\"\n    },\n    {\n     \"path\": \"crewai/utilities/training_converter.py\",\n     \"function\": \"TrainingConverter.to_pydantic\",\n     \"quote\": \"        except ConverterError:\\n            return self._convert_field_by_field()\"\n    },\n    {\n     \"path\": \"crewai/utilities/training_converter.py\",\n     \"function\": \"TrainingConverter._parse_float\",\n     \"quote\": \"            return float(match.group(1)) if match else 0.0\"\n    },\n    {\n     \"path\": \"crewai/agent/core.py\",\n     \"function\": \"Agent._use_trained_data\",\n     \"quote\": \"            os.fspath(crew_trained_agents_file)\\n            if crew_trained_agents_file\\n            else os.getenv(CREWAI_TRAINED_AGENTS_FILE_ENV, TRAINED_AGENTS_DATA_FILE)\"\n    },\n    {\n     \"path\": \"crewai/crew.py\",\n     \"function\": \"Crew.train\",\n     \"quote\": \"            CrewTrainingHandler(TRAINING_DATA_FILE).clear()\\n            CrewTrainingHandler(filename).clear()\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 63844,
          "completion_tokens": 1582,
          "total_tokens": 65426,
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
  checksum: 9d76476d9e38
  messages:
  - system, 216036 characters, digest 84cc8589
  - user, 39340 characters, digest 0a8af15d
  step: utilities-lite-agent/revise/1
version: 1
