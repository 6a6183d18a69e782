"""Checked procedures to Python source.

Det and semidet procedures become functions, the others generators. Each procedure has up to three
variants, compiled when first called: plain, counting and recording.
"""
