# The cases of the file whose checksum is fc05bc30. The reference's habits:
test_a_glider_moves_diagonally
test_steps_add_up
