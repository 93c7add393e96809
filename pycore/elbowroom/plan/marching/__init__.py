"""A side following its leader out of a fight.

`scouting` finds each marcher's way, `forming` says where along them the file stands, `march` is the result and takes
it, and `remedies` gets the file past a halt.
"""
