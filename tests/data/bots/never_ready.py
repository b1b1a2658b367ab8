"""Never shakes hands."""

import time

time.sleep(600)
