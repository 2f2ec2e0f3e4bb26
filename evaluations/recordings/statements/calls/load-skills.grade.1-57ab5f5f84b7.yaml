interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cc8334904aa8f03c0269a7cb2360128b6aa1d6347e66f1501a3a2ed4c0500380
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"SkillCacheManager.store writes org, name, version and installed_at, and resolve_registry_ref later reads the cache.\",\"supported\":true},{\"number\":2,\"reason\":\"Every Skill carries a schema-validated SkillFrontmatter, and nothing shown checks the correctness of its body.\",\"supported\":true},{\"number\":3,\"reason\":\"resolve_registry_ref checks ./skills/{name} without the org, then the cache, then calls download_skill.\",\"supported\":true},{\"number\":4,\"reason\":\"_build_skill_block is appended to the system text, and LoadSkillTool._run returns the formatted instructions.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12206,
          "completion_tokens": 155,
          "total_tokens": 12361,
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
  checksum: aea5fdeb9661
  messages:
  - user, 48823 characters, digest a2f99bdf
  step: load-skills/grade/1
version: 1
