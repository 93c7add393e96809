import gc

from hypothesis import HealthCheck, settings

# With pytest's heap to walk, the collector at its usual pace takes a sixth of the run.
gc.set_threshold(50_000, 20, 100)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=3000)
settings.register_profile("brief", settings.get_profile("seeded"), max_examples=6)
settings.load_profile("seeded")
