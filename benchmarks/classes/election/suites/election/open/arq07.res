Carla
