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
# Take the diagnostic, read the sections that it names, and drill them. On later days, start with *Review today*. Before an exam, sit the mock quiz.

# %%
from lecture_utils import practice

# %% [markdown]
# ## Diagnostic
#
# It takes about ten minutes, with one try at each question. You can stop and come back: the card keeps your place. Press *I don't know* rather than guess, because a lucky guess hides a section that you need.
#
# Have paper to hand, and type a number in whatever form you reach it. Two significant digits are enough: `3/7`, `0.43` and `43%`<!--=three_sevenths--> are the same answer. If we cannot read what you typed, we ask, and that is not counted as a try.

# %%
practice.diagnostic()

# %% [markdown]
# ## Drills
#
# Choose a topic, or leave it on *a mixture*, which favours the topics that you missed or have not tried. A topic that begins with *formula* asks you to pick among formulas that differ by one slip, as the course's quizzes do.
#
# A wrong answer that comes from a common slip is told which slip. *Solution* works the problem in its own numbers.

# %%
practice.drill()

# %% [markdown]
# For scratch work, use the cell below. To drill in code instead, `problem = practice.problem("ridge")` gives an exercise with `.check`, `.hint` and `.solution`.

# %%
# Scratch work

# %% [markdown]
# ## Review today
#
# This card brings back what you missed, and what you have not seen for long. It draws on the drills, the diagnostic, the quiz, and the choices and numbers in the lessons and the review. Each time that you are right at the first try, with no hint, the wait before that question returns grows longer.

# %%
practice.review_today()

# %% [markdown]
# ## Mock quiz
#
# Could you do it against the clock, with no help? Most questions are choices among formulas, and the rest ask for a number. When you hand it in, you get the solutions and the sections to reread. It is new each time.

# %%
practice.mock_quiz()

# %% [markdown]
# ## Progress
#
# What should you do next? Run this cell again to bring its answer up to date.
#
# Your first right answer settles an exercise, as *solved alone*, *with hints* or *after the solution*. Wrong tries cost nothing, and nor does help that you take afterwards. An exercise that you have begun and not yet solved is *to revisit*, and one of several parts stands as its weakest part does.

# %%
practice.progress()

# %% [markdown]
# The record is the file `progress.jsonl`, beside this notebook. It also holds what you typed on every card, so your answers come back when you run a notebook again. Nothing leaves your machine, and deleting the file starts you afresh.
#
# Next: [9. Problems](09_problems.ipynb)
