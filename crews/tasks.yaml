# A description is a template in prompts/. The shape of the answer is added to expected_output from its schema.
plan:
  agent: planner
  description: plan.j2
  expected_output: The reading plan.

read:
  agent: reader
  description: read.j2
  expected_output: Your notes.

classify:
  agent: classifier
  description: classify.j2
  expected_output: The route's record.

claim:
  agent: classifier
  description: claim.j2
  expected_output: The claim's record.

conclude:
  agent: classifier
  description: conclude.j2
  expected_output: The conclusion.

challenge:
  agent: skeptic
  description: challenge.j2
  expected_output: Your review.

revise:
  agent: classifier
  description: revise.j2
  expected_output: Only those top-level keys that you change, each with its whole new value.

probe:
  agent: prober
  description: probe.j2
  expected_output: The probe.

correct:
  agent: classifier
  description: correct.j2
  expected_output: Your corrections.

refresh:
  agent: classifier
  description: refresh.j2
  expected_output: One ruling for each record.

rechallenge:
  agent: skeptic
  description: rechallenge.j2
  expected_output: One review for each ruling.

amend:
  agent: classifier
  description: refresh.j2
  expected_output: One amended ruling for each record, whole, with every edit and quote that it should have.

reconclude:
  agent: classifier
  description: reconclude.j2
  expected_output: The paragraphs, in their order.
