"""Make an assignment from another grader's files. Nothing here runs any of them."""
