import os

from hypothesis import settings

from lecture_utils.checking.progress import SETTING

# Inherited by every kernel that the tests start, nbval's included.
os.environ[SETTING] = "off"

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")
