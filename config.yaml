# Every setting, at its default. Prooftrail runs without this file, and a file of yours needs only what it changes.
# A grade records the settings that it was made under, so a change here never alters an earlier one.

rubric:
  deductions: # the points that each type of error costs, out of 100
    wrong_conclusion: 20 # a false step
    arithmetic_slip: 10 # false only in the line's own arithmetic
    invalid_theorem: 10 # true, but the cited reason doesn't give it or is forbidden
    missing_premise: 10 # true, but it leaves out too much or relies on a wrong step
    cascading_error: 10 # false because an earlier step was, under the balanced policy

  # Follow-through costs cascading_error (balanced), wrong_conclusion (harsh) or nothing (lenient).
  cascade_policy: balanced
  cascade_cap: 20 # under balanced, the most for all that follows one error

  # How many distinct theorems one step may leave out. Algebra and routine facts are free.
  # A problem's own value comes first.
  max_skipped_theorems: 3

  # With required, a theorem that is used without its reason is unjustified.
  # A problem's own value comes first.
  reasons: optional

geometry:
  # Folders of more theorems in FormalGeo's GDL, relative to the settings file.
  theorem_folders: []

  # The seconds after which a step's check is killed, and the step is left unclear.
  # Only a backstop: the search is limited by work, so that verdicts are the same on every machine.
  step_timeout: 60

  # Have the fast model restate unreadable steps. Students' text goes to a model only if this is true.
  restate_with_model: false

insights:
  max_rewrites: 2 # how many of the reviewers' rewrites one review may adopt
  context_size: 8 # how many blessed insights the reviewers are shown
  concurrency: 4 # how many insights are reviewed at a time

sketch:
  max_iterations: 5 # the most attempts
  threshold: 60 # the score to reach, of 100
  fail_count: 3 # stop after this many attempts in a row without a new best
  primary_focus: classical, well-established techniques # what the first strategist attends to
  secondary_focus: the structure of the problem, and the results in the library # what the second attends to
  programs: null # optimised DSPy programs, saved as JSON
  max_text: 1500 # the characters that a model is asked to keep a text within
  max_items: 20 # the items that it is asked to keep a list within
  enable_iteration_feedback: true # with false, each attempt starts afresh
  feedback: # what the next iteration is told about the best attempt
    include_scores: true # the parts to give; blockers and mechanical flaws are always given
    include_assessments: true
    include_actions: true
    include_errors: true
    include_gaps: true
    include_dependency_issues: true
    include_consensus: true
    include_fixes: true
    min_priority: low # the lowest priority of action to give: critical, high, medium or low
    max_actions: 8 # the most actions to give, the most pressing first
    max_issues: 5 # the most issues of each kind, the worst first
    max_words: 1000 # where the feedback is cut

# `prooftrail worker`, on PostgreSQL. Give every worker the same settings.
worker:
  heartbeat_seconds: 5 # how often a worker says that it is alive
  stalled_after_seconds: 30 # a worker that is silent for this long loses its jobs; at least two heartbeats
  poll_seconds: 1 # how often the log is searched for outstanding work
  attempts: 5 # an effect that fails, or loses its worker, this many times in a row is paused
  shutdown_grace_seconds: 25 # how long running effects may take after SIGTERM

# The verifier: the model that judges the claims which exact checks leave open. Exact checks always run.
math_verification:
  enabled: true # whether the verifier is asked
  deepseek_api_key_env: DEEPSEEK_API_KEY # the variable that holds the key; "" if the endpoint needs none
  endpoint: null # an OpenAI-compatible base URL; null is https://api.deepseek.com
  model: null # its name at the endpoint; null is this release's choice
  timeout_seconds: 120 # for each attempt, by the wall clock
  max_retries: 2 # after an outage, and after an unusable reply
  max_claims: 10 # further claims in one text are listed as unchecked

  triggers:
    # The verifier is asked if an insight has one of these tags.
    required_tags: [proof, theorem, lemma, corollary, formula, equation, derivation, group, isomorphism,
                    automorphism, geometry, projective, incidence, arithmetic, number_theory]
    check_content_patterns: true # or if its text looks mathematical, or it may yet be blessed
    check_reviewer_concerns: true # or if a reviewer doubts its mathematics

  behavior:
    auto_reject_on_refute: true # reject what the verifier refutes
    auto_reject_confidence_threshold: 0.8 # the confidence that this takes; a weaker refutation forces round 2
    share_with_round2: true # show the reviewers the result
    generate_augmentation_proofs: true # add a proof, further statements and connections to a blessed insight

# A role is used only when its key variable is set, or its URL needs no key. docs/models.md has the details.
# PROOFTRAIL_MODEL_URL and PROOFTRAIL_MODEL, with PROOFTRAIL_MODEL_KEY if need be, send every role to one server.
models:
  # A run is one revision of one insight, sketch or solution. A batch is one command or worker.
  limits:
    run_concurrency: 9 # calls at a time in a run; a sketch's referees make nine
    batch_concurrency: 16 # calls at a time in a batch
    run_tokens: 1000000 # a spent budget pauses the work
    batch_tokens: null # null is no limit
    backoff_seconds: 1 # the wait after a first failure, doubled after each further one
    max_wait_seconds: 60 # a longer wait that a server asks for pauses the work

  verifier: # its URL, model, key, time-out and retries are under math_verification
    provider: null # as for the other roles
    max_tokens: null
    temperature: 0 # sent where the provider takes it
    thinking: null # as for the other roles

  reviewer_1:
    base_url: https://api.anthropic.com/v1/ # any OpenAI-compatible server
    model: null # null is this release's choice, which `prooftrail doctor` shows
    api_key_env: null # null is the usual variable of the provider at base_url, and no key for any other server
    provider: null # whose quirks apply: deepseek, anthropic, gemini, openai, openrouter or other; null goes by base_url
    max_tokens: null # the longest reply, thinking included; null suits the provider
    temperature: null # null is the provider's own
    thinking: null # none, low, medium or high; null is the model's own
    timeout_seconds: 300 # for each attempt, by the wall clock
    max_retries: 2 # after an outage, and after an unusable reply
  reviewer_2:
    base_url: https://generativelanguage.googleapis.com/v1beta/openai/
    model: null
    api_key_env: null
    provider: null
    max_tokens: null
    temperature: null
    thinking: null
    timeout_seconds: 300
    max_retries: 2
  reviewer_3:
    base_url: https://api.openai.com/v1
    model: null
    api_key_env: null
    provider: null
    max_tokens: null
    temperature: null
    thinking: null
    timeout_seconds: 300
    max_retries: 2
  perspective_1: # a sketch's first strategy
    base_url: https://generativelanguage.googleapis.com/v1beta/openai/
    model: null
    api_key_env: null
    provider: null
    max_tokens: null
    temperature: null
    thinking: null
    timeout_seconds: 300
    max_retries: 2
  perspective_2: # its second
    base_url: https://api.openai.com/v1
    model: null
    api_key_env: null
    provider: null
    max_tokens: null
    temperature: null
    thinking: null
    timeout_seconds: 300
    max_retries: 2
  synthesis: # joins the two
    base_url: https://api.anthropic.com/v1/
    model: null
    api_key_env: null
    provider: null
    max_tokens: null
    temperature: null
    thinking: null
    timeout_seconds: 300
    max_retries: 2
  fast: # small jobs, such as restating a step
    base_url: https://api.deepseek.com
    model: null
    api_key_env: null
    provider: null
    max_tokens: null
    temperature: null
    thinking: null
    timeout_seconds: 300
    max_retries: 2

postgres: # with --db postgresql://...
  transaction_timeout: 10 # seconds for which a frozen process can keep other writers waiting
  connections: 8 # the most connections that one process keeps for the log

checkpoints: # signed statements of what the log holds
  key: null # the private key's file; with one, servers and workers sign at intervals
  folder: null # where they are written; else the key's path with .checkpoints added
  interval_seconds: 300 # how often, if the log has grown
