"""A Consagração: twenty chapters, one for each rung. `docs/journey.md` describes it."""
