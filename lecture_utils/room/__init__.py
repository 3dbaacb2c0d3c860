"""The room: a server on which the class's phones follow the lecturer, vote, and try the demo.

notebook ──▶ presenter_api ──▶ class_state ◀── phones ◀── connection_limits ◀── a phone's page/
                               │    │    │
                         ballots results frames ──▶ painter, a process of its own
"""
