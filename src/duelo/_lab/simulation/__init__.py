"""Many campaigns, and what they say about the rules. `docs/lab.md` is the manual.

`experiment` says what to play, `trial` plays one campaign, `workers` spreads trials over processes
or a cluster, `run` keeps their results, and `figures` sums them up.
"""
