"""What an assignment's author needs: expected outputs, soundness, mutants and their inputs."""
