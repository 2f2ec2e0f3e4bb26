interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ef9c6d46ba3b138c87ad90b4b87722c98c52177f874af0138d7cf305a1ad58ad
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
            "content": "{\"variants\":[{\"fault\":\"The record says Crew._prepare_tools adds delegation tools for every agent, whereas it does so only when allow_delegation is true.\",\"edits\":[{\"old\":\"adds delegation tools when `allow_delegation` is true, as it is for a hierarchical manager.\",\"new\":\"adds delegation tools for each agent that runs a task, including a hierarchical manager.\"}],\"forces\":[]},{\"fault\":\"The record no longer mentions that exceptions from creating or running the delegated task, including timeouts, are caught and returned as an ordinary string.\",\"edits\":[{\"old\":\" An exception that escapes creating or running the task, including a timeout, also becomes an ordinary string.\",\"new\":\"\"},{\"old\":\"A failed name match or an escaped exception gives an error string\",\"new\":\"A failed name match gives an error string\"},{\"old\":\"when `execute_task` returns or raises\",\"new\":\"when `execute_task` returns\"},{\"old\":\"the unchanged result or an error string\",\"new\":\"the unchanged result\"},{\"old\":\"failures and answers share one unmarked return value\",\"new\":\"name-match errors and answers share one unmarked return value\"},{\"old\":\"            return selected_agent.execute_task(task_with_assigned_agent, context)\\n        except Exception as e:\\n            return I18N_DEFAULT.errors(\\\"agent_tool_execution_error\\\").format(\\n                agent_role=self.sanitize_agent_name(selected_agent.role), error=str(e)\\n            )\",\"new\":\"            return selected_agent.execute_task(task_with_assigned_agent, context)\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10330,
          "completion_tokens": 380,
          "total_tokens": 10710,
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
  checksum: bc506b0fa91b
  messages:
  - user, 41320 characters, digest 4422a898
  step: delegate-work/seed/1
version: 1
