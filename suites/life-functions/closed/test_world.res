# The cases of the file whose checksum is fc05bc30.
test_a_glider_moves_diagonally
test_steps_add_up
