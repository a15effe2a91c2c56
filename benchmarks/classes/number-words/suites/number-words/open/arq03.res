trezentos e cinquenta e oito
