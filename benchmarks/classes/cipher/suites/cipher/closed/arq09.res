Kpmcl Gpwzk; Jlv (42)?
