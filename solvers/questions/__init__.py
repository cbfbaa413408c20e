"""One frozen question behind the page, the command and Python, and its answer.

A question names people and columns, and never their places in a subset. Each family of questions
has a folder, in which imports run one way: question, solution, then tables, words and charts, and
last the answer, which offers those by name.
"""
