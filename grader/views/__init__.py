"""What staff and students see of the record. Nothing here runs a program or writes."""
