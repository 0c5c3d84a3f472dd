"""Every hook into IPython: the help that a kernel gives unasked."""
