# ---
# jupyter:
#   jupytext:
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation
#   kernelspec:
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # 8. Practice
#
# **Which parts of the lecture do you need to go over, and can you do them with new numbers?**
#
# Take the diagnostic, read the sections that it names, then drill until the steps are routine.

# %%
from lecture_utils import practice

# %% [markdown]
# ## Diagnostic
#
# Twelve questions, about ten minutes, one try each. Have paper to hand; a fraction such as `3/7` is a fine answer. Press *I don't know* rather than guess, because a lucky guess hides a section that you need.

# %%
practice.diagnostic()

# %% [markdown]
# ## Drills
#
# Choose a problem type, or leave it on *a mixture*, which is closer to an exam. A wrong answer that comes from a common slip is told which slip. *Solution* works the problem in its own numbers.

# %%
practice.drill()

# %% [markdown]
# For scratch work, use the cell below. To drill in code instead, `problem = practice.problem("ridge")` gives an exercise with the usual `.check`, `.hint` and `.solution`.

# %%
# Scratch work

# %% [markdown]
# ## Progress
#
# Run this cell again to bring it up to date. An exercise is *to revisit* if you tried it, or read its solution, and have not yet got it right.

# %%
practice.progress()

# %% [markdown]
# The record is the file `progress.jsonl`, beside this notebook. Nothing leaves your machine, and deleting the file starts you afresh. **Binder keeps no files:** download it before you leave, and drop it into the file browser next time.
#
# Next: try the methods on [your own data](your_data.ipynb).
