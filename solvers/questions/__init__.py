"""One frozen question behind the page, the command and Python, and its answer.

A question names people and columns, so it outlasts a change of file. An answer offers named tables,
sentences and charts. Only charts and data frames need Altair and pandas, which load when asked for.
"""
