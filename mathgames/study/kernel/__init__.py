"""Every hook into IPython: the help that a kernel gives unasked. Importing this turns it on."""

from mathgames.host import notebook_shell
from mathgames.study.kernel.cells import Cells
from mathgames.study.kernel.sliders import dress_sliders

if shell := notebook_shell():
    Cells(shell).follow()
    dress_sliders(shell)
