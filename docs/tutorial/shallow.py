grid = [["R", "."], [".", "B"]]
copy = grid[:]                     # a new list of the SAME rows
copy[0][0], copy[0][1] = ".", "R"  # move red in the copy
print(grid)
