from hypothesis import HealthCheck, settings

# Seeded, so that a failure repeats, and with no clock, so that a busy machine does not cause one.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
