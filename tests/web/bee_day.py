"""The answers that the `official` fixture counts, and a player's words of that day."""

ANSWERS = """plaudit adult alit appall applaud atilt dial dill dual dull laid laud lilt lipid luau
lull lulu pail palapa palatal palatial pall pallid palp papal papilla pill plaid plait plat puli
pull pulp pulpit pupal pupil tail tali tall tallit tidal tilapia till tilt tulip uplit uptilt"""
FOUND = "adult, alit, dial, pail, palp, plaid, plaudit, tall, tulip, uplit"
