"""Judge a student's answer, explain the verdict and remember it."""
