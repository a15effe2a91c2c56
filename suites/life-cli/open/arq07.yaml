exit_status: 2
